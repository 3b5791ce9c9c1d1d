"""One table: commands, frames and ticks in, and events and a state out. It has no thread, device or clock."""
