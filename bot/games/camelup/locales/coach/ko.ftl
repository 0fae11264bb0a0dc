## The coach

camelup-move-roll = 🎲 굴리기
camelup-move-bet = { $camel } 베팅({ $value }코인)
camelup-move-tile = { $side } { $space }번 칸
camelup-move-winner = 🏆 { $camel } 1등 예측
camelup-move-loser = 🐌 { $camel } 꼴등 예측
camelup-move-partner = 🤝 파트너: { $seat }
camelup-move-restack = 🔃 { $camel } 올리기
camelup-menu-tile = { $side } 타일을 놓을 칸…
camelup-menu-bet = 🎫 이번 구간 베팅…
camelup-menu-partner = 🎫 베팅 또는 🤝 파트너…
camelup-menu-restack = 🎫 베팅 또는 🔃 올리기…
camelup-menu-predict = 🔮 예측…
camelup-known = 내 예측: { $cards }

## What the best move does

camelup-why-roll = 확실한 1코인, 구간 끝까지 주사위 { $left }개 남음
camelup-why-last_roll = 확실한 1코인, 바로 구간을 정산해요
camelup-why-bet = 구간 1등 { $chance }, 2등 { $second }, 기댓값 { $coins }코인
camelup-why-tile = 낙타가 멈출 때 받을 코인의 기댓값 { $coins }코인
camelup-why-tile_for_bets = 내 베팅의 기댓값이 { $bets }코인 오르고, 타일로 { $coins }코인을 벌어요
camelup-why-tile_against = { $seat } 플레이어의 기댓값을 { $bets }코인 깎고, 타일로 { $coins }코인을 벌어요
camelup-why-winner = 최종 1등 확률 { $chance }, 기댓값 { $coins }코인
camelup-why-loser = 최종 꼴등 확률 { $chance }, 기댓값 { $coins }코인
camelup-why-partner = 파트너의 최고 배당을 함께 받아요. 기댓값 { $coins }코인
camelup-why-restack = 맨 위로 올려도 차례는 그대로예요

## Where another move falls short: $this is its figure, and $best is the best move's

camelup-why-earns_roll = 굴리면 1코인뿐이지만, 최선의 수는 평균 { $best }코인을 벌어요
camelup-why-earns_bet = 구간 1등 { $chance }, 2등 { $second }, 기댓값 { $this }코인에 그쳐요 (최선의 수: { $best }코인)
camelup-why-earns_winner = 최종 1등 확률 { $chance }{ $before ->
    [0] {""}
   *[other] , 먼저 놓인 카드 { $before }장
}, 기댓값 { $this }코인에 그쳐요 (최선의 수: { $best }코인)
camelup-why-earns_loser = 최종 꼴등 확률 { $chance }{ $before ->
    [0] {""}
   *[other] , 먼저 놓인 카드 { $before }장
}, 기댓값 { $this }코인에 그쳐요 (최선의 수: { $best }코인)
camelup-why-earns_tile = 그 칸의 타일은 기댓값이 { $this }코인에 그쳐요 (최선의 수: { $best }코인)
camelup-why-earns_partner = 그 파트너에게서 받을 코인은 평균 { $this }코인에 그쳐요 (최선의 수: { $best }코인)
camelup-why-own_bets = 내가 가진 베팅에 보태는 코인이 { $this }코인뿐이에요 (최선의 수: { $best }코인)
camelup-why-hurts_bets = 내가 가진 베팅의 기댓값을 { $this }코인 깎아요 (최선의 수: { $best }코인)
camelup-why-rivals_bets = { $seat } 플레이어의 코인이 베팅까지 합쳐 { $this }코인이 돼요 (최선의 수: { $best }코인)
camelup-why-hands_over = { $seat } 플레이어에게 { $this }코인짜리 수를 넘겨줘요 (최선의 수: { $best }코인)
camelup-why-next_turn = 다음 내 차례에 벌 코인이 { $this }코인으로 줄어요 (최선의 수: { $best }코인)
camelup-why-risk = { $standing ->
    [gamble] 약 { $gap }코인 뒤져 있어 승부수가 필요해요.
    [behind] 약 { $gap }코인 뒤져 있으니 유력한 결과에 힘을 실어야 해요.
    [ahead] 약 { $gap }코인 앞서 있으니 위험에 대비해야 해요.
   *[level] 접전이에요.
} { $camel } 낙타가 최종 { $pile ->
    [loser] 꼴등
   *[winner] 1등
}({ $chance })일 때 내 승률은 { $this }에 그쳐요 (최선의 수: { $best })
camelup-why-unexplained = 최선의 수와 뚜렷이 다른 수치는 없어요

## The habit to change

camelup-habit-missed_predict = 예측을 더 일찍 하세요. 처음 맞힌 카드는 8코인을 받고, 틀려도 1코인만 잃어요.
camelup-habit-missed_bet = 굴리기 전에 좋은 낙타 카드부터 가져가세요. 굴리면 1코인을 받지만, 상대에게 정보를 줘요.
camelup-habit-missed_tile = 타일을 활용하세요. 낙타 바로 앞에 놓으면 코인도 벌고, 내가 건 낙타도 도울 수 있어요.
camelup-habit-missed_roll = 좋은 낙타 카드가 없으면 굴리세요. 확실한 1코인이 나쁜 베팅보다 나아요.
camelup-habit-missed_partner = 가장 좋은 낙타 카드를 가진 사람과 파트너를 맺어 배당을 함께 받으세요.
camelup-habit-needless_predict = 예측은 가능성이 높아질 때까지 아끼세요. 카드는 한 번만 쓰고, 뒤에 놓을수록 배당이 적어요.
camelup-habit-needless_tile = 타일을 놓기 전에 낙타 카드부터 살피세요. 타일이 굴리기보다 많이 버는 일은 드물어요.
camelup-habit-wrong_bet = 베팅하기 전에 남은 주사위와 누가 누구 위에 탔는지를 확인하세요.
camelup-habit-wrong_predict = 예측할 낙타를 잘 고르세요. 남들이 먼저 건 낙타는 맞혀도 배당이 적어요.
camelup-habit-wrong_tile = 타일은 아직 안 움직인 낙타의 1~3칸 앞에, 내 베팅에 유리한 면으로 놓으세요.
camelup-habit-wrong_partner = 배당이 가장 클 낙타 카드를 가진 사람을 파트너로 고르세요.
camelup-never-predict = 예측을 한 번도 안 했어요.
camelup-never-bet = 베팅을 한 번도 안 했어요.
camelup-never-tile = 타일을 한 번도 안 놓았어요.
camelup-never-roll = 한 번도 안 굴렸어요.
camelup-never-partner = 파트너를 한 번도 안 골랐어요.
