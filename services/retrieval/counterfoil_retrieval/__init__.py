"""The retrieval service: searches the shop's reference material, and alone loads local models."""

from counterfoil_service import vendor_telemetry

vendor_telemetry.turn_off()
