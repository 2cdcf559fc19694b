"""One history: a customer asks, a clerk works, trouble strikes, calm returns, and the oracle judges."""

import logging
import traceback
from collections import Counter
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import timedelta
from random import Random
from unittest.mock import patch

from counterfoil_orchestrator.workflow.drafting import pipeline
from tests.simulation.oracle import Invariant, Oracle, Violation
from tests.simulation.people import CLERKS, People
from tests.simulation.premises import STAGES
from tests.simulation.provider import Provider
from tests.simulation.scheduler import Bell, Process
from tests.simulation.services import Lookup, Orchestrator, SenderService
from tests.simulation.weather import Trouble
from tests.simulation.world import World

CLERK_TURNS = 5
CHANCE_WHILE_SENDING = 0.06
CHANCE_OTHERWISE = 0.02
"""Of each trouble at each step."""
CHANCE_AT_REST = 0.2
"""Of each trouble, each time that every task has ended or waits for a person."""
LONGEST_SPELL_SECONDS = 70
SETTLING_MINUTES = 150
"""Longer than the longest wait between two looks at a task."""


@dataclass(frozen=True)
class Result:
    seed: int
    lines: list[str]
    counts: Counter
    broken: Invariant | None


def run(seed):
    world = World(seed)
    history, broken = History(world), None
    # Drafting takes no time here. In every other history it counts as slow, so that each step is committed by itself.
    slow = -pipeline.SLOW if seed % 2 else pipeline.SLOW
    with _seeded_ids(seed), _errors_as_violations(), patch.object(pipeline, "SLOW", slow):
        try:
            world.run(history.live)
        except Violation as violation:
            broken = violation.invariant
            world.lines.append(str(violation))
        except Exception:
            broken = Invariant.SOUND
            world.lines.append(f"Not {broken}: {traceback.format_exc()}")
    return Result(seed, world.lines, world.counts, broken)


class History:
    def __init__(self, world):
        self._world, self._random = world, world.random
        self._oracle = Oracle(world.clock)
        self._provider = Provider(world, self._oracle)
        self._lookup = Lookup(world, "In the stand")
        self._sender = SenderService(world, self._provider)
        self._orchestrator = Orchestrator(world, self._lookup, self._sender, self._on_change)
        self._people = People(world, self._oracle, self._orchestrator, self._provider)
        self._screens = {}
        """The latest revision of each task."""
        self._changed = Bell(world)
        self._outside = Process("people")
        self._under_way = set()
        self._troubles = {
            Trouble.ORCHESTRATOR_CRASH: lambda: self._crash(self._orchestrator),
            Trouble.SENDER_CRASH: lambda: self._crash(self._sender),
            Trouble.HOURS_PASS: lambda: world.clock.advance(hours=self._random.choice([2, 25])),
            Trouble.RACING_CLERK: lambda: self._meddle({"approve": 4, "edit": 4}),
            Trouble.CANCELLATION: lambda: self._meddle({"cancel": 100, "close": 20}),
            Trouble.FORWARD: self._forward,
            Trouble.NOTICE: self._orchestrator.look_for_notices,
            Trouble.MESSAGE: self._people.write,
            Trouble.OPT_OUT: self._people.opt_out,
            Trouble.ORDER_CHANGE: self._change_the_order,
            Trouble.SOURCE_OUTAGE: self._lose_the_source,
            Trouble.PAUSE: self._pause,
            Trouble.LOST_RIGHTS: self._move_the_clerk,
            Trouble.RESTORE: self._back_up_and_restore,
        }

    def live(self):
        world = self._world
        world.is_calm = True
        self._sender.start()
        self._orchestrator.start()
        self._people.hire_clerks()
        self._orchestrator.look_for_notices()  # an order that is ready at the first look never gets one
        self._lookup.stage = "Ready"
        self._oracle.order_changed(self._lookup.stage)

        world.is_calm, world.between_steps = False, lambda: self._maybe_strike(self._chance_at_a_step())
        self._people.write()
        for _ in range(CLERK_TURNS):
            screen = self._next_screen()
            self._maybe_strike(CHANCE_AT_REST)
            if not (screen or self._under_way):
                break
            world.sleep(self._random.choice([0.5, 3, 12]))
            if screen:
                self._people.act_on(CLERKS[0], screen)
        self._next_screen()

        world.is_calm = True
        world.tell("calm returns")
        self._settle()
        tasks = self._orchestrator.stored_tasks()
        self._oracle.judge_the_end(tasks)
        for task in tasks:
            world.count("Tasks at the end", task.state)

    def _next_screen(self):
        """Wait for a task that needs a person, for as long as one may come."""
        while not (waiting := [it for it in self._screens.values() if self._needs_a_person(it)]):
            before = self._world.clock()
            self._changed.wait(LONGEST_SPELL_SECONDS * 2)
            if (self._world.clock() - before).total_seconds() >= LONGEST_SPELL_SECONDS * 2 and not self._under_way:
                return None
        return self._random.choice(waiting)

    def _needs_a_person(self, task):
        return self._oracle.is_settled(task) and task.permitted_actions

    def _settle(self):
        for _ in range(SETTLING_MINUTES // 2):
            self._world.sleep(120)
            is_quiet = not (self._under_way or self._provider.has_news() or self._sender.has_updates())
            if is_quiet and all(map(self._oracle.is_settled, self._screens.values())):
                return

    def _on_change(self, task):
        world, entry = self._world, task.timeline[-1]
        world.tell(f"{task.id} {entry.event} -> {task.state}. {entry.note}")
        if entry.event == "message" and self._screens:
            before = self._screens.get(task.id) or list(self._screens.values())[-1]
            if before.follow_up_id != task.id:
                world.count("Messages, by the state that they met", before.state)
            self._oracle.outdated(task.id, len(task.drafts))
        if task.state in ("cancelled", "closed"):
            self._oracle.withdrawn(task.id, len(task.drafts), by=f"the task was shown as {task.state}")
        self._screens[task.id] = task
        self._changed.ring()

    # Trouble

    def _is_any(self, *states):
        return any(it.state in states for it in self._screens.values())

    def _chance_at_a_step(self):
        return CHANCE_WHILE_SENDING if self._is_any("approved", "sending", "send_unknown") else CHANCE_OTHERWISE

    def _maybe_strike(self, chance):
        for trouble in self._troubles:
            if trouble not in self._under_way and self._world.brings(trouble, chance):
                self._under_way.add(trouble)
                self._world.spawn(self._outside, lambda trouble=trouble: self._strike(trouble))

    def _strike(self, trouble):
        self._troubles[trouble]()
        self._under_way.remove(trouble)

    def _for_a_spell(self):
        self._world.sleep(self._random.choice([1, 5, 20, LONGEST_SPELL_SECONDS]))

    def _until_a_grant_is_out(self):
        """The worst moment, which a spell would rarely end on."""
        give_up_at = self._world.clock() + timedelta(seconds=LONGEST_SPELL_SECONDS)
        while not self._is_any("sending") and self._world.clock() < give_up_at:
            self._changed.wait(LONGEST_SPELL_SECONDS)
        self._world.sleep(self._random.uniform(0, 0.3))

    def _crash(self, service):
        if not service.process.is_up:
            return  # a restore has stopped it, and will start it
        service.process.is_up = False
        self._for_a_spell()
        self._world.tell(f"the {service.process.name} starts")
        service.start()

    def _meddle(self, weights):
        if screens := [it for it in self._screens.values() if it.permitted_actions]:
            self._people.act_on(CLERKS[1], screens[-1], weights)

    def _forward(self):
        """To the other branch and perhaps back, taking the task out of an unknown send first if need be."""
        for _ in range(self._random.randint(1, 3)):
            self._meddle({"forward": 100, "return_to_review": 100})
            self._world.sleep(1)

    def _change_the_order(self):
        self._lookup.stage = self._random.choice([it for it in STAGES if it != self._lookup.stage])
        self._world.tell(f"the order is now {self._lookup.stage}")
        self._oracle.order_changed(self._lookup.stage)
        self._for_a_spell()

    def _lose_the_source(self):
        self._lookup.outages += 1
        self._for_a_spell()
        self._lookup.outages -= 1

    def _pause(self):
        self._people.set_paused(True)
        self._for_a_spell()
        self._people.set_paused(False)

    def _move_the_clerk(self):
        self._people.set_entitled(CLERKS[0], False)
        self._for_a_spell()
        self._people.set_entitled(CLERKS[0], True)

    def _back_up_and_restore(self):
        """The stores are copied one after the other, in either order, while the shop runs."""
        world, services, copies = self._world, [self._sender, self._orchestrator], {}
        backed_up_at = world.clock()
        for service in self._random.sample(services, len(services)):
            world.tell(f"the {service.process.name}'s store is copied")
            copies[service] = service.database.copy()
            world.sleep(self._random.choice([0.05, 1]))
        if self._random.random() < 0.5:
            self._until_a_grant_is_out()
        else:
            self._for_a_spell()
        while not all(it.process.is_up for it in services):
            world.sleep(1)

        world.tell("the shop is stopped, and the copies are put back")
        for service, copy in copies.items():
            service.process.is_up = False
            service.database.put_back(copy)
        self._screens = {it.id: it for it in self._orchestrator.stored_tasks()}
        self._oracle.restored(backed_up_at, self._screens.values())
        self._orchestrator.begin_epoch(self._sender.begin_epoch())
        for service in services:
            service.start()
        self._for_a_spell()
        self._people.set_paused(False)


@contextmanager
def _seeded_ids(seed):
    """The services draw ids from the system, and ids decide the order of some rows."""
    draw = Random(f"ids {seed}").randbytes
    with patch("secrets.token_bytes", draw), patch("os.urandom", draw), patch("random._urandom", draw):
        yield


@contextmanager
def _errors_as_violations():
    """A service that meets an unexpected exception logs it and carries on, which would hide it."""

    class Objecting(logging.Handler):
        def emit(self, record):
            raise Violation(Invariant.SOUND, record.getMessage())

    logging.root.addHandler(handler := Objecting(logging.ERROR))
    try:
        yield
    finally:
        logging.root.removeHandler(handler)
