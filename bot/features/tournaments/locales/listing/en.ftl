listing-sign-up = Sign-up is open · { $count } in
listing-round = Round { $round } of { $rounds }
listing-break = Break after round { $round } of { $rounds }
