"""The health and readiness checks and the Prometheus metrics, for load balancers and monitors."""
