"""OpenTelemetry traces that hold no personal data.

Spans are opened only through `span`, which records the type of an exception and never its text. The stock gRPC
instrumentation is not used because it records error messages, and those can quote a customer.
"""

import os
from collections.abc import Iterator
from contextlib import contextmanager

from opentelemetry import trace
from opentelemetry.trace import Span, SpanKind, StatusCode
from opentelemetry.trace.propagation.tracecontext import TraceContextTextMapPropagator

from counterfoil.errors import CounterfoilError

TRACEPARENT = "traceparent"

_ENDPOINT_VARIABLES = ("OTEL_EXPORTER_OTLP_ENDPOINT", "OTEL_EXPORTER_OTLP_TRACES_ENDPOINT")
_propagator = TraceContextTextMapPropagator()
_tracer = trace.get_tracer("counterfoil")


def export_traces(service: str) -> None:
    """Export this process's spans over OTLP, if the standard variables ask for it."""
    asked = "otlp" if any(map(os.environ.get, _ENDPOINT_VARIABLES)) else "none"
    if os.environ.get("OTEL_TRACES_EXPORTER", asked) != "otlp":
        return

    # The SDK and its exporters are slow to import, and most shops never need them.
    from opentelemetry.exporter.otlp.proto.grpc.trace_exporter import OTLPSpanExporter as GrpcExporter
    from opentelemetry.exporter.otlp.proto.http.trace_exporter import OTLPSpanExporter as HttpExporter
    from opentelemetry.sdk.resources import Resource
    from opentelemetry.sdk.trace import TracerProvider
    from opentelemetry.sdk.trace.export import BatchSpanProcessor

    protocol = os.environ.get("OTEL_EXPORTER_OTLP_TRACES_PROTOCOL") or os.environ.get("OTEL_EXPORTER_OTLP_PROTOCOL")
    name = f"{os.environ.get('OTEL_SERVICE_NAME', 'counterfoil')}-{service}"
    provider = TracerProvider(resource=Resource.create({"service.name": name}))
    provider.add_span_processor(BatchSpanProcessor(GrpcExporter() if protocol == "grpc" else HttpExporter()))
    trace.set_tracer_provider(provider)


@contextmanager
def span(name: str, *, parent: str = "", kind: SpanKind = SpanKind.INTERNAL, **tags: str | int) -> Iterator[Span]:
    """A span under the `parent` traceparent, or under the current span. Tags are ids, codes and counts only."""
    context = _propagator.extract({TRACEPARENT: parent}) if parent else None
    with _tracer.start_as_current_span(
        name, context, kind, record_exception=False, set_status_on_exception=False
    ) as current:
        tag(**tags)
        try:
            yield current
        except Exception as error:
            cause = error.reason if isinstance(error, CounterfoilError) else type(error).__name__
            current.set_attribute("error.type", cause)
            current.set_status(StatusCode.ERROR)
            raise


def tag(**tags: str | int) -> None:
    """Add ids, codes or counts to the current span."""
    trace.get_current_span().set_attributes({f"counterfoil.{key}": value for key, value in tags.items()})


def traceparent() -> str:
    """The current span in W3C form, to pass on or to store. Empty if nothing is traced."""
    carrier: dict[str, str] = {}
    _propagator.inject(carrier)
    return carrier.get(TRACEPARENT, "")


def trace_id() -> str:
    """The current trace's id. Empty if nothing is traced."""
    context = trace.get_current_span().get_span_context()
    return trace.format_trace_id(context.trace_id) if context.is_valid else ""
