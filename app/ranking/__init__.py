"""Training, model versions, and the queue."""
