"""Which models are used. Thresholds rest on their scores, so each is pinned to a commit of its repository."""

EMBEDDING_MODEL = "sentence-transformers/all-MiniLM-L6-v2"
RERANKING_MODEL = "cross-encoder/ms-marco-MiniLM-L6-v2"
ENTAILMENT_MODEL = "cross-encoder/nli-deberta-v3-xsmall"

REVISIONS = {
    EMBEDDING_MODEL: "1110a243fdf4706b3f48f1d95db1a4f5529b4d41",
    RERANKING_MODEL: "233902d25c440f23af6f7d6e94d2946bac0bee0a",
    ENTAILMENT_MODEL: "a150876415327c80daeff35ca6f68f5ed8cf5c24",
}
