import pytest

from counterfoil.errors import Denied, Invalid
from counterfoil.orchestrator.v1.staff_service_pb2 import ROLE_MANAGER
from counterfoil_service.messages import as_plain


@pytest.mark.parametrize("guarantee", ["none"])
def test_the_figures_count_what_happened(shop):
    quick, edited, lost = (shop.ask(contact=f"{name}@example.com") for name in "abc")
    shop.ask("Is BK-1001 ready?", branch="west")
    for seconds in (0, 10, 10, 100):  # the last is time away
        shop.clock.advance(seconds=seconds)
        shop.owner.view_task(quick.id)
    shop.send(quick)
    shop.clock.advance(minutes=8)
    shop.send(lost, "lose-response")
    shop.clock.advance(minutes=50)
    shop.send(shop.owner.edit_draft(edited.id, 1, "It is ready, and free."), accept=True)
    shop.lose_export()
    shop.settle(shop.ask())
    shop.clock.advance(hours=3, minutes=30)

    report = shop.owner.get_report(days=2)
    assert as_plain(report.total) == {
        "enquiries": 5,
        "covered": 3,
        "approved": 3,
        "approved_unedited": 2,
        "approved_on_target": 2,
        "approval_seconds": 600,
        "review_seconds": 20,
        "lookup_failures": 1,
        "validation_failures": 1,
        "unknown_sends": 1,
    }
    assert {it.reason: it.enquiries for it in report.handoffs} == {"other_branch": 1, "lookup_unavailable": 1}
    assert {it.branch: it.figures.enquiries for it in report.branches} == {"downtown": 4, "west": 1}
    assert (report.overdue_now, report.unknown_now) == (2, 1)
    assert shop.owner.get_report(branch="west").total.enquiries == 1


def test_a_day_ends_at_the_branchs_midnight(shop):
    shop.clock.advance(hours=18)  # 11pm on the 3rd there, and the 4th in UTC
    shop.submit()
    shop.clock.advance(hours=2)
    days = shop.owner.get_report(branch="downtown", days=2).days
    assert [(it.day, it.figures.enquiries) for it in days] == [("2026-03-03", 1), ("2026-03-04", 0)]
    assert not shop.owner.get_report(branch="downtown", days=1).total.HasField("approval_seconds")
    assert shop.owner.get_report(branch="downtown", days=1).total.enquiries == 0


def test_unanswered_questions_are_grouped_by_meaning(shop):
    assert shop.owner.list_unanswered_questions() == []
    asked = ["Is there anywhere to park?", "Do you sell gift cards?", "Is BK-1001 ready? Where can I park my car?"]
    for number, text in enumerate([*asked, "What are your opening hours?"]):
        shop.clock.advance(seconds=1)
        shop.ask(text, f"{number}@example.com")
    groups = [[it.question for it in group.questions] for group in shop.owner.list_unanswered_questions()]
    assert groups == [["Where can I park my car?", "Is there anywhere to park?"], ["Do you sell gift cards?"]]


def test_reports_are_for_owners_and_for_a_year_at_most(shop):
    manager = shop.hire("Max", role=ROLE_MANAGER)
    for read in (manager.get_report, manager.list_unanswered_questions):
        with pytest.raises(Denied):
            read()
    for days in (-1, 367):
        with pytest.raises(Invalid):
            shop.owner.get_report(days=days)
