import pytest

from counterfoil.errors import NotFound
from tests.channels.mail_shop import arrive
from tests.channels.test_mail import confirm_seconds, settings  # noqa: F401 (fixtures)
from tests.mail.conftest import dovecot, mailbox, relay  # noqa: F401 (fixtures)
from tests.mail.letters import letter

# ruff: noqa: F811 (the fixtures are imported)
pytestmark = pytest.mark.filterwarnings("ignore:Session.login_data")


def test_an_earlier_messages_file_opens_at_the_next_branch_and_a_later_ones_does_not(shop, mailbox):
    def write(content):
        shop.clock.advance(minutes=1)
        (mail := letter("Is BK-2001 ready?")).add_attachment(content, "image", "png", filename="frame.png")
        return arrive(shop, mailbox, mail)

    wes, earlier = shop.hire("Wes", "west"), write(b"earlier")
    shop.owner.close_task(earlier.id)
    shop.owner.forward_task(write(b"forwarded").id, "west")
    [there] = wes.list_tasks()
    wes.close_task(there.id)
    later = write(b"later")

    files = [(it.task_id, file.id) for it in wes.list_turns(task_id=there.id) for file in it.attachments]
    assert [wes.get_attachment(*it).content for it in files] == [b"forwarded", b"earlier"]
    assert later.branch == "downtown"
    with pytest.raises(NotFound):
        wes.get_attachment(there.id, later.inputs[0].attachments[0].id)
