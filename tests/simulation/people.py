"""The customer, the clerks and the owner. What they ask for and are told is all that the oracle knows of the desk."""

from functools import partial
from itertools import count

from counterfoil.errors import CounterfoilError, Unavailable
from counterfoil_orchestrator.domain.staff import Role
from counterfoil_orchestrator.store.requests import Request
from counterfoil_orchestrator.workflow.arrivals import intake
from counterfoil_orchestrator.workflow.desk import Call
from counterfoil_orchestrator.workflow.sending import pausing
from counterfoil_orchestrator.workflow.staff.roster import LOCAL_OWNER, find_active_staff
from tests.simulation import network
from tests.simulation.oracle import Invariant
from tests.simulation.premises import BRANCH, CLERKS_WORDS, CUSTOMER, ORDER, OTHER_BRANCH
from tests.simulation.scheduler import FOR_EVER

CLERKS = ("first clerk", "second clerk")
TRIES = 3
DEADLINE_SECONDS = 30

USUALLY = {"approve": 30, "return_to_review": 12, "take_up": 10, "choose": 10, "retry": 6, "mark_sent": 2, "close": 0.3}
"""How much likelier than any other action a clerk is to take each."""
_WITHDRAWING = ("edit", "choose", "cancel", "close", "forward", "mark_sent", "return_to_review")
_QUESTIONS = (*[f"Is {ORDER} ready"] * 6, "Any news", "Is BK-1999 ready")


class People:
    def __init__(self, world, oracle, orchestrator, provider):
        self._world, self._oracle = world, oracle
        self._orchestrator, self._provider = orchestrator, provider
        self._requests, self._messages = count(1), count(1)
        self._is_owner_busy = False

    def hire_clerks(self):
        roster = self._orchestrator.roster
        roster.admit_local_owner("owner-token")
        for name in CLERKS:
            roster.add(self._call(LOCAL_OWNER.name, f"hire {name}"), name, Role.CLERK, [BRANCH, OTHER_BRANCH])

    def write(self):
        """The customer writes, through the provider or by way of a member of staff. The marks tell messages apart."""
        text = self._world.random.choice(_QUESTIONS) + "?" * next(self._messages)

        def submit(call):
            intake.submit(self._orchestrator.desk, call, BRANCH, CUSTOMER, "", text)
            self._oracle.wrote(text)

        if self._world.random.random() < 0.5:
            self._world.tell(f"the customer texts: {text}")
            self._provider.sandbox.receive(BRANCH, CUSTOMER, text)
            self._oracle.wrote(text)
        else:
            self._ask(LOCAL_OWNER.name, f"submit: {text}", submit)

    def opt_out(self):
        self._provider.sandbox.receive(BRANCH, CUSTOMER, "STOP")

    def set_paused(self, paused):
        def command(call):
            self._oracle.allow(Invariant.UNPAUSED)
            pausing.set_paused(self._orchestrator.desk, self._orchestrator.worker, call, paused, ())
            if paused:
                self._oracle.forbid(Invariant.UNPAUSED)

        self._insist(f"set paused to {paused}", command)

    def set_entitled(self, clerk, entitled):
        def command(call):
            self._oracle.allow(Invariant.ENTITLED, clerk)
            self._orchestrator.roster.update(call, clerk, None, [BRANCH] * entitled + [OTHER_BRANCH], None)
            if not entitled:
                self._oracle.forbid(Invariant.ENTITLED, clerk)

        self._insist(f"move {clerk} {'back' if entitled else 'away'}", command)

    def act_on(self, clerk, screen, weights=USUALLY):
        """Take an action that the screen offers, however old the screen is by now."""
        commands = self._commands(screen)
        offered = [it for it in screen.permitted_actions if it in commands]
        if screen.alternatives and "edit" in offered:
            offered.append("choose")
        if screen.draft and screen.draft.reply.findings:
            offered = [it for it in offered if it != "approve"]  # to accept a finding is to promise more on purpose
        if not offered:
            return
        [action] = self._world.random.choices(offered, [weights.get(it, 1) for it in offered])

        def command(call):
            self._oracle.shown(screen)
            self._confirmed(call, action, screen, commands[action](self._orchestrator.review, call))

        self._ask(clerk, f"{action} {screen.id}, seen at version {screen.draft_version}", command)

    def _commands(self, screen):
        task_id, version, draft = screen.id, screen.draft_version, screen.draft
        text = f"{draft.reply.text if draft else ''} {CLERKS_WORDS}"
        questions, yes = draft.reply.open_questions if draft else (), self._world.random.random() < 0.5
        accept = bool(draft and draft.reply.needs_decision)
        elsewhere = OTHER_BRANCH if screen.branch == BRANCH else BRANCH
        keep_open = self._world.random.random() < 0.3
        promises = keep_open and not screen.notice

        def forward(review, call):
            if keep_open:
                self._oracle.shared()
            return review.forward(call, task_id, elsewhere, keep_open)

        return {
            "approve": lambda review, call: review.approve(call, task_id, version, draft.digest, accept, promises),
            "answer": lambda review, call: review.answer(call, task_id, version, questions[-1].id, yes, None, None),
            "edit": lambda review, call: review.edit(call, task_id, version, text),
            "choose": lambda review, call: review.choose(call, task_id, screen.revision, 1),
            "take_up": lambda review, call: review.take_up(call, task_id, version),
            "correct": lambda review, call: review.correct(call, task_id, [ORDER], ""),
            "refresh": lambda review, call: review.refresh(call, task_id),
            "retry": lambda review, call: review.retry(call, task_id),
            "reject": lambda review, call: review.reject(call, task_id, version, "Not this."),
            "mark_sent": lambda review, call: review.mark_sent(call, task_id, ""),
            "return_to_review": lambda review, call: review.return_to_review(call, task_id),
            "forward": forward,
            "close": lambda review, call: review.close(call, task_id, ""),
            "cancel": lambda review, call: review.cancel(call, task_id, "Not needed."),
        }

    def _confirmed(self, call, action, screen, result):
        oracle = self._oracle
        self._world.count("Clerks' actions", action)
        if action == "approve":
            oracle.approved(result.approval_id, call.staff.name, screen, result.approvals[-1].keep_open)
        elif action == "forward" and result.state != "closed":
            pass  # its own reply still stands
        elif action in _WITHDRAWING and result.state == "sending":
            oracle.outdated(result.id, result.draft_version)
        elif action in _WITHDRAWING and result.approvals:
            oracle.withdrawn(result.id, result.approvals[-1].draft_version, by=f'"{action}" was confirmed')
        if action == "mark_sent":
            oracle.marked_sent(result.id)

    def _ask(self, who, what, command):
        """As the client does it: a request that got no answer is repeated under the same id."""
        world, request_id = self._world, f"request {next(self._requests)}"

        def handle():
            world.tell(f"{who} asks to {what}")
            try:
                command(self._call(who, request_id))
            except CounterfoilError as refusal:
                world.tell(f"refuses {who}: {refusal}")
                world.count("Refusals", refusal.reason)
                raise

        for _ in range(TRIES):
            try:
                return network.faulty_call(world, self._server, handle, deadline=DEADLINE_SECONDS, chance=0.1)
            except Unavailable:
                world.sleep(3)
            except CounterfoilError:
                break
        return None

    def _insist(self, what, command):
        """The owner stays at it until it is done, so that what the oracle forbids is never in doubt."""
        while self._is_owner_busy:
            self._world.sleep(1)
        self._is_owner_busy = True
        while self._is_owner_busy:
            self._world.tell(f"the owner asks to {what}")
            handle = partial(command, self._call(LOCAL_OWNER.name, f"request {next(self._requests)}"))
            try:
                network.call(self._world, self._server, handle, deadline=FOR_EVER)
                self._is_owner_busy = False
            except Unavailable:
                self._world.sleep(5)

    def _server(self):
        return self._orchestrator.process

    def _call(self, who, request_id):
        with self._orchestrator.database.read() as connection:
            member = find_active_staff(connection, who)
        return Call(member, Request(member.id, request_id, fingerprint=""))
