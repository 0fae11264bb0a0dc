listing-sign-up = 참가 신청 중 · { $count }명
listing-round = { $round }/{ $rounds } 라운드 진행 중
listing-break = { $round }/{ $rounds } 라운드 끝, 쉬는 시간
