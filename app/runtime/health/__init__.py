"""The health check and Prometheus metrics, for load balancers and monitors."""
