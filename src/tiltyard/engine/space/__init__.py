"""Where units stand. A pack switches on one space, or none."""
