"""What happens at a poker table. The rules in `steps` say when; these modules say how."""
