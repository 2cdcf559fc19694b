import socket
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest

from counterfoil.errors import CounterfoilError, Unavailable
from counterfoil_sender.mail import mailbox as fetching
from counterfoil_sender.mail.imap import ImapSettings
from tests.mail.letters import letter
from tests.mail.servers import HOST, free_ports


def adapter(mailbox, line, **changes):
    return ImapSettings.model_validate(mailbox.table | {"poll_seconds": 0.001} | changes).open(line)


def take(feed):
    news = feed.wait_for_news()
    feed.acknowledge(news)
    return news


def texts(news):
    return [it.text for it in news]


@pytest.mark.parametrize("tls", ["implicit", "starttls"])
def test_new_mail_is_fetched_once_in_order_and_left_unread(mailbox, line, tls):
    port = mailbox.port if tls == "implicit" else mailbox.starttls_port
    feed = adapter(mailbox, line, tls=tls, port=port).feed
    assert take(feed) == []
    mailbox.deliver(letter("one"), letter("two"))
    assert (texts(take(feed)), take(feed)) == (["one", "two"], [])
    with mailbox.client() as client:
        assert client.folder_status("INBOX", ["UNSEEN"]) == {b"UNSEEN": 2}


def test_mail_is_offered_again_after_a_restart_until_it_is_acknowledged(mailbox, line):
    first = adapter(mailbox, line).feed
    mailbox.deliver(letter("one"))
    assert first.wait_for_news() == take(adapter(mailbox, line).feed) != []
    assert take(adapter(mailbox, line).feed) == []


def test_history_is_left_alone_but_what_came_after_set_up_waits_for_the_first_connection(mailbox, line):
    mailbox.deliver(letter("last year"), at=line.clock() - timedelta(days=365))
    mailbox.deliver(letter("a minute before"), at=line.clock() - timedelta(minutes=1))
    with pytest.raises(Unavailable):
        take(adapter(mailbox, line, port=free_ports()[0]).feed)
    mailbox.deliver(letter("after"), at=line.clock() + timedelta(minutes=1))
    line.clock.advance(days=3)
    feed = adapter(mailbox, line).feed
    assert (texts(take(feed)), take(feed)) == (["after"], [])


def test_old_mail_that_is_moved_into_the_folder_later_is_new(mailbox, line):
    take(feed := adapter(mailbox, line).feed)
    mailbox.deliver(letter("rescued from spam"), at=line.clock() - timedelta(days=9))
    assert texts(take(feed)) == ["rescued from spam"]


def test_a_renumbered_folder_loses_nothing_and_repeats_mail_only_under_its_old_id(mailbox, line):
    seen, now = letter("seen"), line.clock()
    with mailbox.client() as client:
        client.create_folder("Desk")
        take(feed := adapter(mailbox, line, folder="Desk").feed)
        mailbox.deliver(seen, seen, seen, at=now, folder="Desk")
        [provider_id] = {it.provider_id for it in take(feed)}
        client.delete_folder("Desk")
        client.create_folder("Desk")
    with mailbox.client() as client:
        for mail, at in [(letter("missed"), now), (letter("history"), now - timedelta(days=2)), (seen, now)]:
            client.append("Desk", bytes(mail), msg_time=at)
    missed, again = take(feed)
    assert (missed.text, again.provider_id, take(feed)) == ("missed", provider_id, [])


def test_a_backlog_comes_in_batches_and_one_deleted_meanwhile_is_passed_over(mailbox, line, monkeypatch):
    monkeypatch.setattr(fetching, "MOST_AT_ONCE", 1)
    feed = adapter(mailbox, line).feed
    mailbox.deliver(*map(letter, "abc"))
    assert texts(take(feed)) == ["a"]
    with mailbox.client() as client:
        client.select_folder("INBOX")
        client.delete_messages([2])
        client.expunge()
    assert texts(take(feed)) == ["c"]


def test_a_huge_mail_is_read_as_far_as_the_limit_and_says_what_was_left(mailbox, line, monkeypatch):
    monkeypatch.setattr(fetching, "MAX_MAIL_BYTES", 10_000)
    feed, huge = adapter(mailbox, line).feed, letter("See the video")
    huge.add_attachment(b"photo", "image", "jpeg", filename="a.jpg")
    huge.add_attachment(bytes(50_000), "video", "mp4", filename="b.mp4")
    mailbox.deliver(huge, letter("next"))
    first, second = take(feed) + take(feed)
    assert texts([first, second]) == ["See the video", "next"]
    files = [(it.name, it.content, "too large" in it.left_out) for it in first.attachments]
    assert files == [("a.jpg", b"photo", False), ("b.mp4", b"", True), ("The rest of the email", b"", True)]


def test_a_mail_that_the_server_cannot_read_is_reported_and_holds_up_no_other(mailbox, line):
    feed = adapter(mailbox, line).feed
    mailbox.deliver(letter("damaged"))
    [file] = mailbox.maildir.glob("*/*,S=*")
    file.chmod(0)
    mailbox.deliver(letter("next"))
    damaged, following = [it for _ in range(fetching.TRIES_PER_MAIL + 1) for it in take(feed)]
    assert ("would not hand this email over" in damaged.automatic, following.text) == (True, "next")


def test_closing_ends_the_wait_for_a_server_that_says_nothing(mailbox, line):
    with socket.create_server((HOST, 0)) as mute, ThreadPoolExecutor() as pool:
        feed = adapter(mailbox, line, port=mute.getsockname()[1], timeout_seconds=3600).feed
        waiting = pool.submit(feed.wait_for_news)
        with mute.accept()[0]:
            feed.close()
            assert str(waiting.exception(30)) == "The feed is closed."


def test_testing_says_what_is_wrong(mailbox, line):
    assert "Opened INBOX" in adapter(mailbox, line).test()
    (line.folder / "wrong").write_text("wrong")
    for changes, cause in [
        ({"password": {"file": "wrong"}}, "did not accept the user name and password"),
        ({"ca_file": None}, "is not trusted"),
        ({"ca_file": None, "tls": "starttls", "port": mailbox.starttls_port}, "is not trusted"),
        ({"port": mailbox.starttls_port}, "Check `port` and `tls`"),
        ({"folder": "Orders"}, 'no folder called "Orders"'),
    ]:
        with pytest.raises(CounterfoilError, match=cause):
            adapter(mailbox, line, **changes).test()


def test_a_server_that_is_unavailable_for_now_has_not_refused_the_password(mailbox, line):
    with pytest.raises(Unavailable, match=r"for now \(UNAVAILABLE\)") as outage:
        take(adapter(mailbox, line, username="desk@down.test").feed)
    assert outage.type is Unavailable
