thread-is-late = Your table is saved, but Discord has not opened its thread yet. It will appear in this channel, usually within five minutes.
