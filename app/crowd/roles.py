from typing import Literal

Role = Literal["translator", "grader"]
