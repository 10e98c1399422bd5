"""The page of people, and the dialogs that change one."""
