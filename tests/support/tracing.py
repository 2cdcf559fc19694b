"""A fixture that collects traces. Import it into a `conftest.py`."""

import pytest
from opentelemetry.sdk.trace import TracerProvider
from opentelemetry.sdk.trace.export import SimpleSpanProcessor
from opentelemetry.sdk.trace.export.in_memory_span_exporter import InMemorySpanExporter

from counterfoil import telemetry


@pytest.fixture
def spans(monkeypatch):
    """Returns the spans that have ended so far, in every service."""
    provider, exporter = TracerProvider(shutdown_on_exit=False), InMemorySpanExporter()
    provider.add_span_processor(SimpleSpanProcessor(exporter))
    # The global provider can be set only once in a process, and would outlast the test.
    monkeypatch.setattr(telemetry, "_tracer", provider.get_tracer("counterfoil"))
    return exporter.get_finished_spans
