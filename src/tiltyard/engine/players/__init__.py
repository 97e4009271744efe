"""Players who overrule a side's priority lists, with the commands that anyone can give."""
