"""The retrieval service: searches the shop's reference material, and alone loads local models."""
