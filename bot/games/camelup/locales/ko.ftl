command-camelup = 낙타 경주에 베팅해요 (2~8명)
command-camelup-start-edition = 사용할 규칙 (기본: 서버 설정, 없으면 초판)
command-camelup-start-next_leg = 다음 구간을 시작할 사람 (기본: 초판은 돌아가며, 제2판은 마지막에 굴린 사람 다음)
command-camelup-start-odds = 확률 보기를 허용해요 (기본: 혼자 플레이할 때만)
command-camelup-roll = 피라미드의 주사위를 굴리고 1코인을 벌어요
command-camelup-bet = 이번 구간에서 1등 할 낙타에 베팅해요
command-camelup-bet-colour = 베팅할 낙타 (맨 위의 낙타 카드를 가져와요)
command-camelup-tile = 내 타일을 놓거나 옮겨요
command-camelup-tile-space = 타일을 놓을 칸
command-camelup-tile-side = 위로 오게 할 면
command-camelup-predict = 경주의 최종 1등이나 꼴등을 비공개로 예측해요
command-camelup-predict-colour = 예측할 낙타
command-camelup-predict-pile = 1등 또는 꼴등
command-camelup-restack = 초판: 시작 플레이어가 첫 행동 전에 낙타를 맨 위로 올려요
command-camelup-restack-colour = 올릴 낙타
command-camelup-partner = 제2판, 6명 이상: 이번 구간의 파트너를 정해요
command-camelup-partner-member = 이 게임에 참가 중인 사람 (옵션을 모두 비우면 목록에서 골라요)
command-camelup-partner-computer = 컴퓨터를 고르려면 이름에 붙은 번호
command-camelup-odds = 확률을 확인해요 (나에게만 보여요)
command-settings-edition = 새 카멜업 게임에서 사용할 규칙

choice-edition-1 = 초판
choice-edition-2 = 제2판
choice-next_leg-rotate = 시작 순서: 돌아가며
choice-next_leg-continue = 시작 순서: 이어서
choice-odds-True = 확률 보기 켜짐
choice-odds-False = 확률 보기 꺼짐
choice-side-oasis = +1: 🌴 오아시스 또는 👏 응원
choice-side-mirage = −1: 🌵 신기루 또는 👎 야유
choice-pile-winner = 🏆 1등
choice-pile-loser = 🐌 꼴등
about-edition-1 = 낙타 다섯 마리와 사막 타일로 하는 원래 규칙이에요.
about-edition-2 = 2018년 규칙이에요. 역주행 낙타 두 마리가 나오고, 6명부터는 파트너를 정할 수 있어요.
about-next_leg-rotate = 지난 구간을 시작한 사람의 다음 사람이 새 구간을 시작해요.
about-next_leg-continue = 마지막에 주사위를 굴린 사람의 다음 사람이 새 구간을 시작해요.
about-odds-True = 누구나 낙타별 확률과 베팅의 기댓값을 따로 확인할 수 있어요.
about-odds-False = 아무도 확률을 볼 수 없어요. 정하지 않으면 혼자 플레이할 때만 켜져요.

refusal-odds-off = 이 게임은 확률 보기가 꺼져 있어요. 다음 게임을 `odds: True` 옵션으로 열면 볼 수 있어요.
refusal-restack-too-late = 다시 쌓기는 시작 플레이어가 첫 행동 전에만 할 수 있어요. 굴리기, 베팅, 타일, 예측 중에서 고르세요.
refusal-no-restacking = 제2판에는 다시 쌓기가 없어요. 굴리기, 베팅, 타일, 예측 중에서 고르세요.
refusal-cannot-lift = 이미 맨 위에 있거나 이미 올렸던 낙타예요. 올릴 수 있는 낙타: { $camels }
refusal-not-in-race = 이번 경주에서는 고를 수 없는 색이에요. 고를 수 있는 낙타: { $camels }
refusal-no-ticket = 이번 구간에는 그 낙타의 카드가 남아 있지 않아요. 베팅할 수 있는 낙타: { $camels }
refusal-tile-off-track = 타일은 2~16번 칸에만 놓을 수 있어요. 놓을 수 있는 칸: { $spaces }
refusal-tile-on-camels = 낙타가 있는 칸이에요. 놓을 수 있는 칸: { $spaces }
refusal-tile-by-tile = 다른 플레이어의 타일이 있는 칸이거나 그 바로 옆 칸이에요. 놓을 수 있는 칸: { $spaces }
refusal-tile-unchanged = 타일이 이미 그렇게 놓여 있어요. 뒤집거나 옮기세요. 옮길 수 있는 칸: { $spaces }
refusal-tile-same-space = 이미 놓은 타일은 다른 칸으로 옮겨야 해요. 옮길 수 있는 칸: { $spaces }
refusal-card-used = 이미 사용한 예측 카드예요. 남은 카드: { $camels }
refusal-no-partnerships = 파트너는 제2판을 6명 이상이 플레이할 때만 정할 수 있어요.
refusal-has-partner = 이번 구간에는 이미 파트너가 있어요. 다른 행동을 고르세요.
refusal-bad-partner = 이 게임에 참가 중인 다른 플레이어를 고르세요: { $seats }. `/camelup partner`만 입력하면 버튼으로 고를 수 있어요.
refusal-partner-taken = 이미 파트너가 있는 플레이어는 고를 수 없어요. 고를 수 있는 플레이어: { $seats }
refusal-two-partners = 파트너는 한 명만 정할 수 있어요. `member`, `computer` 중 하나만 입력하세요.

camelup-name = 카멜업
camelup-pitch =
    낙타 다섯 마리가 서로 업고 업히며 달려요.
    구간 1등과 최종 결과를 맞혀 코인을 가장 많이 벌면 이겨요.
camelup-pitch-crazy =
    낙타 다섯 마리가 달리고, 역주행 낙타 두 마리가 이들을 업고 거꾸로 가요.
    구간 1등과 최종 결과를 맞혀 코인을 가장 많이 벌면 이겨요.
camelup-help-real-table = 실제 게임판의 확률: `/camelup odds position`
camelup-designer = Steffen Bogen
camelup-credit = 게임 디자인: Steffen Bogen · 비공식 버전

piece-blue = 파란색
piece-green = 초록색
piece-orange = 주황색
piece-yellow = 노란색
piece-white = 흰색
piece-red = 빨간색
piece-purple = 보라색
piece-black = 검은색
piece-grey = 회색
piece-oasis = 오아시스
piece-mirage = 신기루
piece-cheering = 응원
piece-booing = 야유
piece-pyramid = 피라미드 카드
piece-partner = 파트너
piece-winner = 1등
piece-loser = 꼴등

camelup-typed-blue = 파랑, 파란, 파랑색
camelup-typed-green = 초록, 녹색
camelup-typed-orange = 주황, 오렌지, 오렌지색
camelup-typed-yellow = 노랑, 노란, 노랑색
camelup-typed-white = 하양, 하얀, 하얀색, 흰
camelup-typed-red = 빨강, 빨간, 빨강색
camelup-typed-purple = 보라
camelup-typed-black = 검정, 검은, 검정색, 까만색

camelup-score = **{ $score }**코인
camelup-leg = { $leg }구간
camelup-dice = 남은 주사위: { $dice }
camelup-dice-one-stays = 주사위(1개는 남음): { $dice }
camelup-tickets = 낙타 카드: { $tickets }
camelup-finish-line = 🏁 골인 지점 (16번 칸 다음)
camelup-start-line = 🏁 🎱⬜ 역주행 낙타의 골인 지점
camelup-track-key = -# 같은 칸에서는 왼쪽 낙타가 위에 있어요.
camelup-piles = 예측: { $piles }
camelup-alt = 16칸짜리 카멜업 트랙. 쌓인 낙타는 위에서부터 차례로.
camelup-alt-crazy = 역주행 낙타: { $camels }.
camelup-alt-stack = { $space }번 칸: { $camels }.
camelup-alt-over = 골인한 낙타: { $camels }.
camelup-alt-tile = { $space }번 칸에 { $seat } 플레이어의 { $side } 타일.
camelup-alt-dice = 남은 주사위: { $dice }.
camelup-alt-rolled = 나온 주사위: { $dice }.
camelup-alt-tickets = 남은 낙타 카드: { $tickets }.
camelup-alt-piles = 1등 예측 { $winner }장, 꼴등 예측 { $loser }장.
camelup-alt-partners = 파트너(플레이어 번호): { $pairs }.

camelup-placed = 굴려서 1코인을 벌거나 낙타에 베팅하세요.
camelup-restacked = { $name }: { $camel } 낙타를 맨 위로
camelup-rolled = { $name }: 주사위 { $pips }, { $camels } { $start }→{ $end }
camelup-instead-carries_racers = { $shown } 대신 경주 낙타를 업은 { $moved } 낙타 이동
camelup-instead-on_top = { $shown } 대신 바로 위에 탄 { $moved } 낙타 이동
camelup-on-oasis = { $side } { $name }의 타일: 한 칸 더, 💰+1
camelup-on-mirage = { $side } { $name }의 타일: 한 칸 뒤로, 💰+1
camelup-bet = { $name }: { $camel }에 베팅 (배당 { $value }코인)
camelup-tile-placed = { $name }: { $space }번 칸에 { $side } 타일
camelup-predicted-winner = { $name }: 🏆 최종 1등 예측
camelup-predicted-loser = { $name }: 🐌 최종 꼴등 예측
camelup-partnered = { $name } 🤝 { $partner }: 파트너 결성
camelup-leg-over = 💰 { $leg }구간 1등: { $camel } 낙타
camelup-race-over = 🏁 { $camel } 낙타가 우승했어요!

camelup-button-roll = 굴리기
camelup-button-tile = 타일
camelup-button-predict = 예측
camelup-button-restack = 다시 쌓기
camelup-button-partner = 파트너
camelup-button-bet = { $camel } 베팅 { $value }
camelup-button-gone = { $camel } 베팅 매진
camelup-button-hand = 내 카드
camelup-button-odds = 확률
camelup-button-winner = { $camel } 1등 예측
camelup-button-loser = { $camel } 꼴등 예측
camelup-button-lift = { $camel } 올리기
camelup-button-partner-with = 파트너 맺기: { $name }

camelup-tip-aim = 1등 낙타에 베팅해 코인을 모으세요.
camelup-tip-leg = 주사위가 5개 나오면 베팅을 정산해요.
camelup-tip-stack = 같은 칸에서는 위의 낙타가 앞서요.
camelup-tip-predict = 최종 1등을 먼저 **예측**하면 8코인!
camelup-tip-tile = 내 **타일**에 낙타가 멈추면 1코인!

camelup-hand = 내 예측
camelup-hand-alt = 남은 예측 카드: { $cards }. 내 예측: { $predictions }.
camelup-no-predictions = 아직 예측하지 않았어요. 내 차례에 **예측** 버튼을 눌러 보세요.
camelup-cards-left = 남은 예측 카드: { $cards }
camelup-yours-winner = 🏆 { $camel } 낙타를 1등으로 예측했어요.
camelup-yours-loser = 🐌 { $camel } 낙타를 꼴등으로 예측했어요.
camelup-no-cards = 예측 카드 다섯 장을 모두 사용했어요. 게임판에서 다른 행동을 고르세요.
camelup-predict-prompt = 경주의 **최종** 1등이나 꼴등은 어느 낙타일까요? 내가 낸 카드는 나만 볼 수 있어요. 맞히면 먼저 낸 순서대로 8, 5, 3, 2코인, 그다음부터는 1코인을 받고, 틀리면 1코인을 잃어요.
camelup-tile-prompt = 낙타가 내 타일에 멈출 때마다 내가 1코인을 받고, 낙타는 한 칸 더 가거나({ $on }) 한 칸 물러나요({ $back }).
camelup-tile-no-room = 타일을 놓을 칸이 없어요. 게임판에서 다른 행동을 고르세요.
camelup-place-oasis = 🌴 오아시스(+1) 타일을 놓을 칸…
camelup-place-mirage = 🌵 신기루(−1) 타일을 놓을 칸…
camelup-place-cheering = 👏 응원(+1) 타일을 놓을 칸…
camelup-place-booing = 👎 야유(−1) 타일을 놓을 칸…
camelup-space = { $space }번 칸
camelup-in-reach = 도착할 수 있는 낙타: { $camels }
camelup-restack-prompt = 시작 플레이어는 낙타를 그 칸의 맨 위로 올릴 수 있어요. 위에 있는 낙타의 순위가 더 높아요. 올려도 내 차례는 끝나지 않아요.
camelup-partner-prompt = 이번 구간의 파트너를 고르세요. 정산할 때 두 사람 모두 상대의 가장 좋은 카드 1장의 배당만큼 더 받아요.

camelup-leg-payout = { $leg }구간 정산
camelup-leg-places = 🥇 { $first } · 🥈 { $second }
camelup-leg-alt = 1등 { $first }, 2등 { $second }.
camelup-leg-key = 낙타 카드는 1등이면 적힌 만큼, 2등이면 1코인, 나머지는 −1코인이에요. 피라미드 카드(🎲)는 1장에 1코인이에요.
camelup-leg-key-partners = 🤝 표시는 파트너의 가장 좋은 카드의 배당이에요.
camelup-no-debt = 최소 0코인
camelup-ended-backwards = 🏁 { $camel } 낙타가 출발선을 넘어갔어요.
camelup-race-places = 🏆 1등 { $winner } · 🐌 꼴등 { $loser }
camelup-revealed-winner = -# 1등 예측 (낸 순서): { $cards }
camelup-revealed-loser = -# 꼴등 예측 (낸 순서): { $cards }
camelup-reveal-winner-alt = 1등은 { $camel } 낙타. 1등 예측 (낸 순서): { $cards }.
camelup-reveal-loser-alt = 꼴등은 { $camel } 낙타. 꼴등 예측 (낸 순서): { $cards }.
camelup-account-start = 시작 { $coins }
camelup-account-legs = 구간 { $coins }
camelup-account-tiles = 타일 { $coins }

camelup-odds-ticket = { $value }코인 카드 기댓값 **{ $worth }**
camelup-odds-no-ticket = 남은 카드 없음
camelup-odds-chances = -# 🥇 { $first }  🥈 { $second } · 🏆 { $winner }  🐌 { $loser }
camelup-odds-alt = { $camel }: 구간 1등 { $first }, 2등 { $second }, 최종 1등 { $winner }, 꼴등 { $loser }.
camelup-odds-leg-exact = -# 🥇🥈 이번 구간 1등, 2등: 정확한 값
camelup-odds-race-exact = -# 🏆🐌 최종 1등, 꼴등: 정확한 값
camelup-odds-race-sampled = -# 🏆🐌 최종 1등, 꼴등: 오차 ±{ $margin }%p
camelup-odds-key = 기댓값은 평균적으로 버는 코인이고, 굴리기의 기댓값은 1코인이에요. 지금 놓인 타일이 이번 구간 내내 그대로이고 새 타일은 없다고 가정했어요.

-camelup-goal = 🎯 **목표: 코인을 가장 많이 모으기**. 3코인으로 시작해요. 내 낙타는 따로 없고, 1등 할 낙타에 베팅해서 코인을 벌어요.
-camelup-turn =
    내 차례에는 다음 행동 중 하나를 해요.
    🎲 **굴리기**: 피라미드에서 나온 주사위와 색이 같은 낙타가 1~3칸 가요. 1코인짜리 피라미드 카드를 받아요.
    🎫 **낙타 카드**: 이번 구간에서 1등 할 낙타에 베팅해요.
    🔮 **예측**: 최종 1등이나 꼴등을 예측해요.
-camelup-stacks =
    같은 칸의 낙타는 위로 쌓이고, **위에 있는 낙타**의 순위가 더 높아요.

    움직이는 낙타는 자기 위의 낙타를 모두 업고 가고, 아래 낙타는 두고 가요. 도착한 칸에 낙타가 있으면 그 위에 올라타요.
-camelup-tickets =
    몇 장이든 가질 수 있어요. 트랙 아래에는 낙타마다 맨 위 카드와, 이미 나온 주사위가 보여요.

    구간이 끝나면 이렇게 정산해요.
    🥇 그 낙타가 1등이면 적힌 만큼
    🥈 2등이면 1코인
    ❌ 나머지는 −1코인

    피라미드 카드는 1장에 1코인이에요. 정산이 끝나면 카드, 타일, 주사위를 모두 제자리에 돌려놓아요.
-camelup-tiles = 낙타가 있는 칸, 다른 플레이어의 타일이 있는 칸과 그 옆 칸에는 놓을 수 없어요. 낙타가 내 타일에 멈추면 내가 바로 1코인을 받고, 낙타는 한 번 더 움직여요.

camelup-rules-race-title = 초판
camelup-rules-race =
    { -camelup-goal }

    낙타 다섯 마리가 16칸을 달려요.

    { -camelup-turn }
    🌴 **사막 타일**: 내 타일을 놓아요.

    주사위 다섯 개가 다 나오면 한 **구간**이 끝나요. 낙타가 골인 지점을 넘으면 바로 게임이 끝나요.
camelup-rules-race-alt = 사막 트랙 위의 낙타 다섯 마리, 주사위 피라미드, 골인 지점.
camelup-rules-race2-title = 제2판
camelup-rules-race2 =
    { -camelup-goal }

    경주 낙타 다섯 마리가 16칸을 달리고, 역주행 낙타 두 마리는 반대로 달려요.

    { -camelup-turn }
    👏 **관중 타일**: 내 타일을 놓아요.
    🤝 **파트너**: 6명 이상이면 파트너를 정할 수 있어요.

    주사위 여섯 개 중 다섯 개가 나오면 한 **구간**이 끝나요. 낙타가 골인 지점을 넘거나 출발선 뒤로 넘어가면 바로 게임이 끝나요.
camelup-rules-race2-alt = 사막 트랙 위의 경주 낙타 다섯 마리와, 반대쪽을 보는 역주행 낙타 두 마리.
camelup-rules-stacks-title = 업고 업히기
camelup-rules-stacks =
    { -camelup-stacks }
camelup-rules-stacks-alt = 낙타가 다른 낙타를 업고 가서 또 다른 낙타 위에 올라타는 모습.
camelup-rules-stacks2-title = 업고 업히기
camelup-rules-stacks2 =
    { -camelup-stacks }
camelup-rules-stacks2-alt = { camelup-rules-stacks-alt }
camelup-rules-crazy-title = 역주행 낙타
camelup-rules-crazy =
    🎱 검은색 낙타와 ⬜ 흰색 낙타는 14~16번 칸에서 출발해 **거꾸로** 달려요. 다른 낙타처럼 업고 업히지만, 순위에 들지 않고 베팅하거나 예측할 수도 없어요.

    회색 주사위가 나오면 나온 숫자와 같은 색의 낙타가 움직여요. 예외가 두 가지 있어요.
    • 둘 중 한 마리만 경주 낙타를 업고 있으면 그 낙타가 움직여요.
    • 한 마리가 다른 한 마리 바로 위에 있으면 위의 낙타가 움직여요.

    역주행 낙타가 1번 칸 뒤로 넘어가면 바로 게임이 끝나요.
camelup-rules-crazy-alt = 회색 주사위에서 검은색 2가 나와, 검은색 낙타가 빨간색 낙타를 업고 두 칸 거꾸로 가는 모습.
camelup-rules-tickets-title = 낙타 카드
camelup-rules-tickets =
    낙타마다 5, 3, 2코인짜리 카드가 있고 이 순서대로 가져가요. { -camelup-tickets }
camelup-rules-tickets-alt = 낙타 카드는 1등이면 적힌 만큼, 2등이면 1코인, 나머지는 −1코인.
camelup-rules-tickets2-title = 낙타 카드
camelup-rules-tickets2 =
    경주 낙타마다 5, 3, 2, 2코인짜리 카드가 있고 이 순서대로 가져가요. { -camelup-tickets }
camelup-rules-tickets2-alt = { camelup-rules-tickets-alt }
camelup-rules-tiles-title = 사막 타일
camelup-rules-tiles =
    내 타일을 놓거나 옮기거나 뒤집어요. { -camelup-tiles }
    🌴 **오아시스**: 한 칸 앞으로 가서 그 칸의 낙타 위에 올라타요.
    🌵 **신기루**: 한 칸 뒤로 가서 그 칸의 낙타 밑으로 들어가요.
camelup-rules-tiles-alt = 오아시스는 낙타를 앞 칸의 맨 위로, 신기루는 뒤 칸의 맨 밑으로 보내는 모습.
camelup-rules-tiles2-title = 관중 타일
camelup-rules-tiles2 =
    내 타일을 원하는 면으로 놓거나 다른 칸으로 옮겨요. { -camelup-tiles }
    👏 **응원**: 한 칸 더 가서 그 칸의 낙타 위에 올라타요.
    👎 **야유**: 한 칸 물러나서 그 칸의 낙타 밑으로 들어가요.

    역주행 낙타가 움직일 때는 1번 칸 쪽이 앞이에요.
camelup-rules-tiles2-alt = 응원은 낙타를 앞 칸의 맨 위로, 야유는 뒤 칸의 맨 밑으로 보내는 모습.
camelup-rules-predictions-title = 예측 카드
camelup-rules-predictions =
    각자 경주 낙타마다 예측 카드를 한 장씩 갖고 있어요. 한 장을 🏆 1등 더미나 🐌 꼴등 더미에 엎어 놓아요. 어느 더미인지는 모두가 보지만 어느 낙타인지는 나만 알아요. 사용한 카드는 돌려받지 못해요.

    낙타가 골인하면 그 구간을 정산하고 더미를 공개해요. 경주 낙타 중 맨 앞 칸의 맨 위가 1등, 맨 뒤 칸의 맨 아래가 꼴등이에요.

    더미마다 먼저 맞힌 순서대로 **8, 5, 3, 2**코인, 그다음부터는 1코인씩 받아요. 틀리면 1코인을 잃어요. 두 더미는 합쳐서 한 번에 정산해요.
camelup-rules-predictions-alt = 1등 더미와 꼴등 더미. 맞힌 카드는 차례로 8, 5, 3, 2, 1코인.
camelup-rules-partners-title = 파트너
camelup-rules-partners =
    플레이어가 **6명 이상**이면 내 차례의 행동으로 파트너를 정할 수 있어요. 두 사람 모두 파트너가 없어야 하고, 상대는 거절할 수 없어요. 이번 구간을 정산하면 파트너 관계가 끝나요.

    정산할 때 두 사람 모두 상대의 **가장 좋은 카드** 1장(낙타 카드나 피라미드 카드)의 배당만큼 더 받아요. 배당을 받는 카드가 없으면 받지 않아요. 카드 주인이 받는 코인은 줄지 않아요.
camelup-rules-partners-alt = 1번 플레이어의 가장 좋은 카드는 5코인, 2번 플레이어의 카드는 1코인. 파트너가 되면 1번은 1코인, 2번은 5코인을 더 받는 모습.
-camelup-rulings =
    ⚖️ 규칙서에 없는 부분에 대한 이 봇의 판정:
    • 코인 수가 같으면 공동 우승이에요.
    • 빚은 지지 않아요. 정산할 코인을 모두 더한 뒤 0코인보다 적으면 0코인이 돼요.
    • 처음 쌓이는 순서는 무작위예요.
    • 타일은 2~16번 칸에 놓고, 원래 있던 칸의 옆으로도 옮길 수 있어요. 16번 칸의 +1 타일은 낙타를 골인시키고, 트랙 밖에는 타일 효과가 없어요.
camelup-rules-rulings-title = 판정과 옵션
camelup-rules-rulings =
    { -camelup-rulings }
    • 이미 놓은 타일은 칸이나 면 중 하나를 꼭 바꿔야 해요.
    • 시작 플레이어는 첫 행동 전에 **다시 쌓기**로 맨 위가 아닌 낙타를 맨 위로 올릴 수 있어요. 낙타마다 한 번씩 올릴 수 있고, 올려도 차례는 끝나지 않아요.

    ⚙️ 다음 구간은 이번 구간을 시작한 사람의 다음 사람이 시작해요. `next_leg: continue` 옵션을 쓰면 마지막에 굴린 사람의 다음 사람이 시작해요.
camelup-rules-rulings2-title = 판정과 옵션
camelup-rules-rulings2 =
    { -camelup-rulings }
    • 2명도 같은 규칙으로 플레이할 수 있어요. 다시 쌓기는 없어요.
    • 출발선 뒤에는 0, −1, −2번 칸이 있어요. 거기까지 업혀 간 낙타는 최하위가 되고, 그중 맨 아래가 꼴등이에요. 그 순간 선두인 경주 낙타가 우승해요.
    • 파트너의 가장 좋은 카드는 자동으로 골라요. 이 몫까지 더한 뒤에 0코인보다 적은지 따져요. 마지막 구간에도 파트너 몫을 받아요.

    ⚙️ 다음 구간은 마지막에 굴린 사람의 다음 사람이 시작해요. `next_leg: rotate` 옵션을 쓰면 이번 구간을 시작한 사람의 다음 사람이 시작해요.
