"""Reading and checking the boards and records that users bring."""
