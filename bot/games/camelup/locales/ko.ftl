command-camelup = 낙타 경주에 베팅해요 (2~8명)
command-camelup-start-next_leg = 다음 구간을 시작할 사람 (기본: 한 자리씩 돌아가며)
command-camelup-start-odds = 정확한 확률을 볼 수 있게 해요 (기본: 혼자 할 때만)
command-camelup-roll = 피라미드에서 주사위를 굴리고 1원을 벌어요
command-camelup-bet = 이번 구간의 1등 낙타에 베팅해요
command-camelup-bet-colour = 베팅할 낙타 (맨 위의 낙타 카드를 가져와요)
command-camelup-tile = 내 사막 타일을 놓거나 옮기거나 뒤집어요
command-camelup-tile-space = 타일을 놓을 칸
command-camelup-tile-side = 위로 오게 할 면
command-camelup-predict = 경주의 최종 1등이나 꼴등을 몰래 예측해요
command-camelup-predict-colour = 예측할 낙타
command-camelup-predict-pile = 1등 또는 꼴등
command-camelup-restack = 시작 플레이어가 첫 행동 전에 낙타를 맨 위로 올려요
command-camelup-restack-colour = 올릴 낙타
command-camelup-odds = 정확한 확률을 나만 봐요

choice-next_leg-rotate = 구간마다 한 자리씩 돌아가며 시작
choice-next_leg-continue = 구간마다 마지막에 굴린 사람 다음부터 시작
choice-colour-blue = 🔵 파랑
choice-colour-green = 💚 초록
choice-colour-orange = 🔶 주황
choice-colour-yellow = ⭐ 노랑
choice-colour-white = ⬜ 하양
choice-side-oasis = 🌴 오아시스 (+1)
choice-side-mirage = 🌵 신기루 (−1)
choice-pile-winner = 🏆 1등
choice-pile-loser = 🐌 꼴등

refusal-odds-off = 이 게임은 확률 보기가 꺼져 있어요. 다음 판을 `odds: True` 옵션으로 열면 볼 수 있어요.
refusal-restack-too-late = 다시 쌓기는 시작 플레이어가 첫 행동 전에만 할 수 있어요. 굴리기, 베팅, 타일, 예측 중에서 고르세요.
refusal-cannot-lift = 이미 맨 위에 있거나 한 번 올린 낙타예요. 올릴 수 있는 낙타: { $camels }
refusal-no-ticket = 이번 구간에는 그 낙타 카드가 다 떨어졌어요. 남은 낙타: { $camels }
refusal-tile-off-track = 타일은 2~16번 칸에만 놓을 수 있어요. 놓을 수 있는 칸: { $spaces }
refusal-tile-on-camels = 낙타가 있는 칸이에요. 놓을 수 있는 칸: { $spaces }
refusal-tile-by-tile = 다른 사람의 타일이 있거나 그 바로 옆인 칸이에요. 놓을 수 있는 칸: { $spaces }
refusal-tile-unchanged = 타일이 이미 그렇게 놓여 있어요. 뒤집거나 옮기세요. 옮길 수 있는 칸: { $spaces }
refusal-card-used = 이미 쓴 예측 카드예요. 남은 카드: { $camels }
refusal-not-in-race = 이번 경주에서 고를 수 있는 낙타: { $camels }
refusal-no-restacking = 2판에는 다시 쌓기가 없어요. 굴리기, 베팅, 타일, 예측 중에서 고르세요.
refusal-tile-same-space = 이미 놓은 타일은 다른 칸으로 옮겨야 해요. 옮길 수 있는 칸: { $spaces }
refusal-no-partnerships = 파트너는 2판 규칙으로 6명 이상이 플레이할 때만 맺을 수 있어요.
refusal-has-partner = 이번 구간에는 이미 파트너가 있어요. 다른 행동을 고르세요.
refusal-bad-partner = 이 게임에 참가 중인 다른 플레이어를 고르세요. 고를 수 있는 플레이어: { $seats }
refusal-partner-taken = 그 플레이어는 이미 파트너가 있어요. 고를 수 있는 플레이어: { $seats }

camelup-name = 카멜업
camelup-pitch =
    낙타 다섯 마리가 서로 업고 업히며 달려요.
    구간 1등과 최종 결과를 맞혀 돈을 가장 많이 벌면 이겨요.
camelup-designer = Steffen Bogen
camelup-credit = Steffen Bogen의 게임 · 비공식판

piece-blue = 파랑
piece-green = 초록
piece-orange = 주황
piece-yellow = 노랑
piece-white = 하양
piece-oasis = 오아시스
piece-mirage = 신기루
piece-winner = 1등
piece-loser = 꼴등

camelup-score = **{ $score }**원
camelup-leg = { $leg }구간
camelup-order = 현재 순위: { $camels }
camelup-dice = 남은 주사위: { $dice }
camelup-board-key = 주사위 다섯 개가 다 나오면 구간이 끝나요. 베팅한 낙타가 1등이면 배당만큼, 2등이면 1원을 받고, 나머지는 1원을 잃어요.
camelup-finish-line = 🏁 골인 지점 (16번 칸 다음)
camelup-track-key = -# 같은 칸에서는 왼쪽 낙타가 위에 있고, 더 앞선 거예요.
camelup-pile-winner = 🏆 1등 예측: { $seats }
camelup-pile-loser = 🐌 꼴등 예측: { $seats }
choice-odds-True = 확률 보기 켜짐
choice-odds-False = 확률 보기 꺼짐
camelup-alt = 16칸짜리 카멜업 트랙. 쌓인 낙타는 위에서부터 적음.
camelup-alt-stack = { $space }번 칸: { $camels }.
camelup-alt-tile = { $space }번 칸 타일: { $side }.
camelup-alt-dice = 남은 주사위: { $dice }.

camelup-placed = 낙타들이 출발 준비를 마쳤어요. **굴리기** 버튼으로 낙타를 움직여 1원을 벌거나, 색깔 버튼으로 그 낙타에 베팅하세요.
camelup-restacked = { $name } 님이 { $camel } 낙타를 맨 위로 올렸어요.
camelup-rolled = { $name } 님이 굴려서 { $camel } 낙타가 { $pips }칸 갔어요: { $start } → { $end }
camelup-rolled-carrying = { $name } 님이 굴려서 { $camel } 낙타가 { $carried } 낙타를 업고 { $pips }칸 갔어요: { $start } → { $end }
camelup-on-oasis = 🌴 { $space }번 칸 오아시스에서 한 칸 앞으로! { $name } 님이 1원을 받았어요.
camelup-on-mirage = 🌵 { $space }번 칸 신기루에서 한 칸 뒤로! { $name } 님이 1원을 받았어요.
camelup-bet = { $name } 님이 { $camel } 낙타에 베팅했어요(배당 { $value }원).
camelup-tile-placed = { $name } 님이 { $space }번 칸에 { $side } 타일을 놓았어요.
camelup-predicted-winner = { $name } 님이 몰래 🏆 1등을 예측했어요.
camelup-predicted-loser = { $name } 님이 몰래 🐌 꼴등을 예측했어요.
camelup-partnered = { $name } 🤝 { $partner }: 파트너
camelup-leg-over = 💰 { $leg }구간 1등은 { $camel } 낙타예요.
camelup-race-over = 🏁 { $camel } 낙타가 우승했어요!

camelup-button-roll = 굴리기
camelup-button-tile = 사막 타일
camelup-button-predict = 예측
camelup-button-restack = 다시 쌓기
camelup-button-bet = 배당 { $value }원
camelup-button-gone = 매진
camelup-button-hand = 내 카드
camelup-button-odds = 확률
camelup-button-winner = { $camel } 1등
camelup-button-loser = { $camel } 꼴등
camelup-button-lift = { $camel } 올리기

camelup-hand = 내 예측
camelup-hand-alt = 남은 예측 카드: { $cards }. 내 예측: { $predictions }.
camelup-no-predictions = 아직 예측하지 않았어요. 내 차례에 **예측** 버튼을 눌러 보세요.
camelup-cards-left = 남은 예측 카드: { $cards }
camelup-yours-winner = 🏆 { $camel } 낙타를 1등으로 예측했어요.
camelup-yours-loser = 🐌 { $camel } 낙타를 꼴등으로 예측했어요.
camelup-no-cards = 예측 카드 다섯 장을 모두 썼어요. 게임판에서 다른 행동을 고르세요.
camelup-predict-prompt = 경주의 **최종** 1등이나 꼴등은 누구일까요? 내 카드는 아무도 못 봐요. 맞히면 먼저 낸 순서대로 8, 5, 3, 2원, 그다음은 1원을 받고, 틀리면 1원을 잃어요.
camelup-tile-prompt = 낙타가 내 타일에 멈출 때마다 1원을 받고, 낙타는 한 칸 앞(🌴)이나 뒤(🌵)로 가요.
camelup-tile-no-room = 타일을 놓을 칸이 없어요. 게임판에서 다른 행동을 고르세요.
camelup-place-oasis = 🌴 오아시스(+1)를 놓을 칸…
camelup-place-mirage = 🌵 신기루(−1)를 놓을 칸…
camelup-space = { $space }번 칸
camelup-in-reach = 닿을 수 있는 낙타: { $camels }
camelup-restack-prompt = 시작 플레이어는 낙타를 그 칸의 맨 위로 올릴 수 있어요. 위에 있는 낙타가 앞선 거예요. 차례는 넘어가지 않아요.

camelup-leg-payout = { $leg }구간 정산
camelup-leg-places = 🥇 { $first } · 🥈 { $second }
camelup-leg-key = 낙타 카드는 1등이면 적힌 금액, 2등이면 1원, 나머지는 −1원. 피라미드 카드(🎲)는 장당 1원.
camelup-no-debt = 0원에서 멈춤
camelup-race-places = 🏆 1등은 { $winner }, 🐌 꼴등은 { $loser } 낙타예요.
camelup-revealed-winner = -# 1등 예측 (낸 순서): { $cards }
camelup-revealed-loser = -# 꼴등 예측 (낸 순서): { $cards }
camelup-account = 시작 { $start } · 구간 { $legs }
camelup-account-tiles = 타일 { $coins }

camelup-odds-ticket = { $value }원 카드의 기댓값 **{ $worth }**
camelup-odds-chances = 구간 1등 { $first }, 2등 { $second } · 최종 1등 { $winner }, 꼴등 { $loser }
camelup-odds-key = 굴리기의 기댓값은 1원이에요. 지금 놓인 타일이 이번 구간 내내 그대로이고 더 놓이지 않을 때의 정확한 확률이에요.

camelup-rules-race-title = 경주
camelup-rules-race =
    낙타 다섯 마리가 16칸을 달려요. 내 낙타는 따로 없고, 베팅만 해요. 모두 3원으로 시작해 **돈이 가장 많은 사람**이 이기고, 같으면 공동 우승이에요.

    내 차례에는 하나만 해요.
    🎲 **굴리기**: 피라미드에서 나온 주사위의 낙타가 1~3칸 가요. 1원짜리 피라미드 카드를 받아요.
    🎫 **낙타 카드**: 이번 구간의 1등에 베팅해요.
    🌴 **사막 타일**: 내 타일을 놓아요.
    🔮 **예측**: 최종 1등이나 꼴등을 예측해요.

    주사위 다섯 개가 다 나오면 한 **구간**이 끝나요. 낙타가 골인 지점을 넘으면 바로 게임이 끝나요.
camelup-rules-race-alt = 사막 트랙 위의 낙타 다섯 마리, 주사위 피라미드, 골인 지점.
camelup-rules-stacks-title = 업고 업히기
camelup-rules-stacks =
    같은 칸의 낙타는 위로 쌓이고, **위에 있는 낙타**가 앞선 거예요.

    움직이는 낙타는 자기 위의 낙타를 모두 업고 가고, 아래 낙타는 두고 가요. 도착한 칸에 낙타가 있으면 그 위에 올라타요.

    ⚖️ 이 봇의 판정: 처음 쌓이는 순서는 무작위예요. 시작 플레이어는 첫 행동 전에 **다시 쌓기**로 맨 위가 아닌 낙타를 맨 위로 올릴 수 있어요. 낙타마다 한 번씩이고, 차례는 넘어가지 않아요.
camelup-rules-stacks-alt = 낙타가 다른 낙타를 업고 가서 또 다른 낙타 위에 올라타는 모습.
camelup-rules-tickets-title = 낙타 카드
camelup-rules-tickets =
    낙타마다 5, 3, 2원짜리 카드가 있고 이 순서대로 가져가요. 몇 장이든 가질 수 있어요. 구간이 끝나면 정산해요.
    🥇 그 낙타가 1등이면 적힌 금액
    🥈 2등이면 1원
    ❌ 나머지는 −1원

    피라미드 카드는 장당 1원이에요. 그런 다음 카드, 타일, 주사위를 모두 되돌려요. 다음 구간은 이번 구간을 시작한 사람의 다음 사람이 시작해요. `next_leg: continue` 옵션이면 마지막에 굴린 사람의 다음 사람이에요.

    ⚖️ 이 봇의 판정: 빚은 없어요. 한 번의 정산을 모두 더한 뒤 0원보다 적으면 0원이 돼요.
camelup-rules-tickets-alt = 낙타 카드는 1등이면 적힌 금액, 2등이면 1원, 나머지는 −1원.
camelup-rules-tiles-title = 사막 타일
camelup-rules-tiles =
    내 타일을 놓거나 옮기거나 뒤집어요. 낙타가 있는 칸, 다른 사람의 타일이 있는 칸과 그 옆 칸에는 못 놓아요. 낙타가 내 타일에 멈추면 바로 1원을 받고, 낙타는 한 번 더 움직여요.
    🌴 **오아시스**: 한 칸 앞으로 가서 그 칸의 낙타 위에 올라타요.
    🌵 **신기루**: 한 칸 뒤로 가서 그 칸의 낙타 밑으로 들어가요.

    ⚖️ 이 봇의 판정: 타일은 2~16번 칸에 놓아요. 16번 칸의 오아시스는 낙타를 골인시키고, 골인 지점 너머에는 타일 효과가 없어요. 칸이나 면 중 하나는 꼭 바꿔야 하고, 내 타일은 나를 막지 않아요.
camelup-rules-tiles-alt = 오아시스는 낙타를 앞 칸의 맨 위로, 신기루는 뒤 칸의 맨 밑으로 보내는 모습.
camelup-rules-predictions-title = 예측 카드
camelup-rules-predictions =
    낙타마다 예측 카드가 한 장씩 있어요. 한 장을 🏆 1등이나 🐌 꼴등 더미에 엎어 놓아요. 어느 더미인지는 모두가 보지만 어느 낙타인지는 나만 알아요. 쓴 카드는 돌아오지 않아요.

    낙타가 골인하면 그 구간을 정산하고 더미를 공개해요. 골인한 낙타 중 맨 위가 1등, 맨 뒤 칸의 맨 아래가 꼴등이에요.

    더미마다 먼저 맞힌 순서대로 **8, 5, 3, 2**원, 그다음은 1원씩 받아요. 틀리면 1원을 잃어요. 두 더미는 합쳐서 한 번에 정산해요.
camelup-rules-predictions-alt = 1등 더미와 꼴등 더미. 맞힌 카드는 차례로 8, 5, 3, 2, 1원.
