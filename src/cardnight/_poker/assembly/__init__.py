"""From the rules that were read to the plan that is played. None of this runs during play."""
