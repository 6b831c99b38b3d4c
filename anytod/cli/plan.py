"""What `t5x plan` prints."""

import dataclasses
import json

from anytod.training.plans import Plan, in_gib


def print_plan(plan: Plan, as_json: bool) -> None:
    if as_json:
        print(json.dumps(dataclasses.asdict(plan), indent=2))
        return
    print(f"Parameters: {plan.parameters:,}")
    print(f"Devices: {plan.devices} of {in_gib(plan.device_bytes)}")
    method = f"compiled with {plan.compiled_with}" if plan.compiled_with else "the weights alone"
    print(f"Needed a device: {in_gib(plan.bytes_per_device)} ({method})")
    for work, needed in (("a step", plan.training_bytes), ("an evaluation", plan.evaluation_bytes)):
        if needed is not None:
            print(f"  for {work}: {in_gib(needed)}")
    if plan.fits:
        spare = 1 - plan.bytes_per_device / plan.device_bytes
        print(f"It fits on {plan.topology}, with {spare:.0%} to spare.")
    else:
        print(f"It does not fit: {plan.reason}.")
    for advice in plan.advice:
        print(f"- {advice}")
