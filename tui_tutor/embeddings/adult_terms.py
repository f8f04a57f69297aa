"""Words that a classroom would rather not have suggested. No list of them can be complete.

Words for who someone is, such as gay or lesbian, are not among them.
"""

import codecs
from functools import cache

from tui_tutor.text import fold

_SEXUAL = """
naked nude nudes nudity topless undressed sex sexual sexually sexy sexier sexiest sexting erotic erotica sensual carnal
lust lustful libido arousal aroused seduce seduced seduction seductive naughty busty chick chicks babe babes hottie
cutie lolita intercourse foreplay virginity swingers interracial hardcore submissive spank spanking pervert perverts
perverted penis penises vagina vaginal genital genitals genitalia testicles erection erect impotence breasts cleavage
butt butts booty buttocks crotch condom condoms vibrator viagra lingerie panties knickers thong bikini bikinis
sucking sucked licking licked lick licks squirt moan moaning banged banging jerking toying stripper strippers
striptease prostitute prostitutes prostitution brothel brothels escorts pimp playboy hustler
rape rapes raped raping rapist rapists molestation molested molester pedophile pedophiles pedophilia paedophile
seks seksu seksualne seksualnej seksualnych penisa piersi
强奸 强暴 妓女 卖淫 裸体 阴茎 阴道 乳房 乳头 生殖器 精液 肛门 屁股 臀部 臀 性交 性爱 做爱 性生活 性感 处女 上床 勾引
"""
# Obscenities and slurs, which only imported vectors hold. In ROT13, so that this file is safe to have on screen.
_OBSCENE = """
shpx shpxf shpxrq shpxvat shpxre shpxref zbgureshpxre fuvg fuvgf fuvggl ohyyfuvg phag phagf pbpx pbpxf qvpx qvpxf
chffl chffvrf gvgf gvggvrf obbo obbof obbovrf nff nffrf nffubyr nffubyrf nefr ovgpu ovgpurf fyhg fyhgf fyhggl juber
juberf cbea cbeab cbeabtencul cbeabtencuvp cbeafgne kkk phz phzfubg oybjwbo oybjwbof unaqwbo nany nahf qvyqb qvyqbf
zvys uragnv ubeal betnfz betnfzf betl znfgheongr znfgheongvat znfgheongvba rwnphyngvba frzra pyvg pyvgbevf avccyr
avccyrf ubbxre ubbxref onfgneq jnax jnaxre gjng oqfz obaqntr srgvfu xvaxl vaprfg guerrfbzr tnatonat furznyr genaal
avttre avttref avttn snttbg snt sntf qlxr ergneq ergneqrq puvax xvxr fcvp tbbx cnxv
"""


@cache
def adult_terms() -> frozenset[str]:
    return frozenset((_SEXUAL + codecs.decode(_OBSCENE, "rot13")).split())


def is_adult(word: str) -> bool:
    """In any case, and as a part of a phrase such as naked_woman."""
    return not adult_terms().isdisjoint(fold(word).replace("-", "_").split("_"))
