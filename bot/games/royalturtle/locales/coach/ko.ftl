## The coach

royalturtle-move-bet = { $animal }에 베팅
royalturtle-move-play = { $animal } { $count }장 내기
royalturtle-known-bets = 🏆 내 베팅: { $bets }
royalturtle-known-cards = 🃏 손에 든 카드: { $cards }
royalturtle-known-plays = -# 이름 옆은 이번 경주에서 낸 카드예요

## What the best move does

royalturtle-why-double = 한 동물에 몰아 걸어요. 밀어 줄 카드 { $count }장
royalturtle-why-spread = 다른 동물에 나눠 걸어요. 밀어 줄 카드 { $count }장
royalturtle-why-run = 달리기 시작: { $strides }
royalturtle-why-own = 내가 베팅한 { $animal }: { $before }칸 대신 { $after }칸 가요
royalturtle-why-other = { $animal } 카드를 털어 내고, 다른 카드는 아껴요
royalturtle-why-harmless = 더 달리게 하지 않으면서 { $animal } 카드를 털어 내요
royalturtle-why-waits = 기다리는 수예요. 달리기는 그대로 두고 다른 카드를 아껴요

## Where another move falls short: $this is its figure, and $best is the best move's

royalturtle-why-own_duel = 내 { $animal } 순위가 { $rival }보다 높을 확률은 { $this }에 그쳐요 (최선의 수: { $best })
royalturtle-why-rivals_duel = { $rival } 쪽에는 상대가 건 것 같은데, { $animal } 순위가 그보다 높을 확률은 { $this }에 그쳐요 (최선의 수: { $best })
royalturtle-why-earns = 이 베팅은 평균 { $this }점에 그쳐요 (최선의 베팅: { $best }점)
royalturtle-why-total = 내 베팅을 모두 합쳐 평균 { $this }점에 그쳐요 (최선의 베팅: { $best }점)
royalturtle-why-risk = { $animal } 1등일 때 내 승률은 { $this }에 그쳐요 (최선의 베팅: { $best })
royalturtle-why-unexplained = 최선의 수와 뚜렷이 다른 수치는 없어요

## What leads to that. One of these may come first.

royalturtle-why-slower = 다음 달리기에서 { $animal } 이동이 평균 { $best }칸에서 { $this }칸으로 줄어요.
royalturtle-why-faster = 다음 달리기에서 { $animal } 이동이 평균 { $best }칸에서 { $this }칸으로 늘어요.
royalturtle-why-spends = 나중에 필요한 { $animal } 카드를 써 버려요.
royalturtle-why-keeps = 언젠가 내야 할 { $animal } 카드가 손에 남아요.
royalturtle-why-too_soon = 달리기를 너무 일찍 시작해요.
royalturtle-why-no_run = 이번 달리기를 상대 손에 맡겨요.
royalturtle-why-fewer = 밀어 줄 { $animal } 카드가 { $count ->
    [0] 안
   *[other] { $count }장만
} 남아요.

## The habit to change

royalturtle-habit-bet = 추가 베팅은 손에 카드가 많아 직접 밀어 줄 수 있는 동물에 하세요.
royalturtle-habit-wait = 달리기를 시작하기 전에, 내 동물뿐 아니라 모든 동물이 몇 칸 갈지 세어 보세요.
royalturtle-habit-start = 바닥이 내 동물에게 유리하면, 누가 망치기 전에 달리기를 시작하세요.
royalturtle-habit-save = 내 동물의 카드는 중요한 순간까지 아끼고, 그동안 다른 카드를 털어 내세요.
royalturtle-habit-push = 카드를 내서 내 동물이 더 갈 수 있을 때는 밀어 주세요.
royalturtle-habit-own = 내 동물의 카드는 필요한 만큼만 내세요. 🐰 카드는 한 장이면 충분하고, 🐢 카드는 네 장이 모여야 효과가 있어요.
royalturtle-habit-shed = 두 장째 🐰나 세 장까지의 🐢처럼, 상대를 가장 덜 돕는 카드부터 털어 내세요.
