"""The calls to Discord: tokens, pacing, nonces, payloads and errors."""
