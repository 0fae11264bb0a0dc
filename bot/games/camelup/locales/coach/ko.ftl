## The coach

camelup-move-roll = 🎲 굴리기
camelup-move-bet = { $camel } 베팅({ $value }원)
camelup-move-tile = { $side } { $space }번 칸
camelup-move-winner = 🏆 { $camel } 1등 예측
camelup-move-loser = 🐌 { $camel } 꼴등 예측
camelup-move-partner = 🤝 파트너: { $seat }
camelup-move-restack = 🔃 { $camel } 올리기
camelup-menu-tile = { $side } 타일을 놓을 칸…
camelup-menu-bet = 🎫 이번 구간 베팅…
camelup-menu-predict = 🔮 예측…
camelup-known = 내 예측: { $cards }
camelup-why-roll = 확실한 1원, 구간 끝까지 { $left }번 더 굴려요
camelup-why-last_roll = 확실한 1원, 바로 구간을 정산해요
camelup-why-bet = 구간 1등 확률 { $chance }, 기댓값 { $coins }원
camelup-why-tile = 낙타가 멈출 때 받을 돈의 기댓값 { $landings }원
camelup-why-winner = 최종 1등 확률 { $chance }, 먼저 놓인 카드 { $before }장
camelup-why-loser = 최종 꼴등 확률 { $chance }, 먼저 놓인 카드 { $before }장
camelup-why-partner = 상대 카드(지금 { $count }장) 중 최고 배당을 받아요
camelup-why-restack = 맨 위로 올려도 차례는 그대로예요
