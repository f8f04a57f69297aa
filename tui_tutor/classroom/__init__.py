"""The SSH server and its roster."""

import warnings

# Importing asyncssh beside a newer cryptography warns about old key types, which is nothing a teacher can act on.
warnings.filterwarnings("ignore", message=".* is deprecated", module=r"asyncssh\.")
