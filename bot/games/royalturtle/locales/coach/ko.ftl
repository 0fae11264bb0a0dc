## The coach

royalturtle-move-bet = { $animal }에 베팅
royalturtle-move-play = { $animal } { $count }장
royalturtle-known-bets = 🏆 내 베팅: { $bets }
royalturtle-known-cards = 🃏 손에 든 카드: { $cards }
royalturtle-known-plays = -# 이름 옆은 이번 경주에서 낸 카드예요
royalturtle-why-double = 한 동물에 몰아 걸어요. 밀어 줄 카드 { $count }장
royalturtle-why-spread = 다른 동물에 나눠 걸어요. 밀어 줄 카드 { $count }장
royalturtle-why-run = 달리기 시작: { $strides }
royalturtle-why-own = 내가 베팅한 { $animal }: { $before }칸 대신 { $after }칸 가요
royalturtle-why-other = 베팅하지 않은 { $animal }: { $after }칸 가요. 바닥에 { $room }장 여유
royalturtle-why-filler = { $animal }: 더 가지 않아요. 바닥에 { $room }장 여유
