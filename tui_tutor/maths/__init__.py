"""The similarity core, its working, the expression language and marking."""
