import pytest

from counterfoil_orchestrator.replies.answer.parts import Context
from counterfoil_orchestrator.replies.answer.wording import BUILT_IN, Wording
from counterfoil_orchestrator.workflow.shop_files.templates import read_templates
from counterfoil_shop.problems import ShopError
from tests.replies.situations import NOW, settings


def write(folder, name, content):
    file = folder / "templates" / name
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_bytes(content if isinstance(content, bytes) else content.encode())


def holding(folder, branch):
    templates = read_templates(folder, settings())[branch]
    return Wording(Context(settings(), branch, "sms", NOW), templates).render("holding")


def test_a_branchs_template_wins_over_the_shops(tmp_path):
    write(tmp_path, "Holding.TXT", "\ufeffOne moment,\r\nfrom {{ shop }}.\r\n")
    write(tmp_path, "Quay/holding.txt", "Ahoy from {{ branch }}.")
    assert holding(tmp_path, "market") == "One moment,\nfrom Tick & Tock."
    assert holding(tmp_path, "quay") == "Ahoy from Quay."


def test_a_copy_of_every_built_in_template_is_accepted(tmp_path):
    for name in BUILT_IN.list_templates():
        write(tmp_path, name, BUILT_IN.get_source(None, name)[0])
    assert holding(tmp_path, "quay") == holding(tmp_path / "elsewhere", "quay")


@pytest.mark.parametrize(
    ("name", "content", "cause"),
    [
        ("holding.txt", "Hello\n{% if %}", "holding.txt:2: This is not a valid template"),
        ("status.txt", "{{ numbr }}", "'numbr' is undefined"),
        ("holding.txt", "{{ shop.__class__.__mro__ }}", "unsafe"),
        ("holding.txt", " ", "writes nothing"),
        ("message.txt", "Hello from {{ shop }}", "leaves out {{ body }}"),
        ("holdng.txt", "Hello", "Its name must be one of"),
        ("harbour/holding.txt", "Hello", 'There is no branch "harbour"'),
        ("holding.txt", b"\x89PNG\0\x81", "not text"),
        ("holding.txt", "x" * 50_001, "larger than"),
    ],
    ids=range(9),
)
def test_a_broken_template_is_refused_with_its_cause(tmp_path, name, content, cause):
    write(tmp_path, name, content)
    with pytest.raises(ShopError) as refusal:
        read_templates(tmp_path, settings())
    assert cause in str(refusal.value)
