"""Every write of work. Each function stores it, settles the orders that it bears on, and asks for a training."""
