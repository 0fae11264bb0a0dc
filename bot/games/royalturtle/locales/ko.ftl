command-royalturtle = 네 동물의 경주에 몰래 베팅하는 게임 (2~4명)
command-royalturtle-start-rounds = 단판 또는 3라운드 합산 (기본: 단판)
command-royalturtle-bet = 손에 든 카드 중 한 장을 추가 베팅으로 골라요
command-royalturtle-bet-animal = 베팅할 동물
command-royalturtle-play = 같은 동물 카드를 1~4장 내요
command-royalturtle-play-animal = 낼 카드의 동물
command-royalturtle-play-count = 낼 카드 수

choice-rounds-1 = 단판
choice-rounds-3 = 3라운드 합산
about-rounds-1 = 경주를 한 번만 해요. 세 동물이 순위단상에 오르면 끝나요.
about-rounds-3 = 라운드마다 길과 베팅을 새로 정하고, 점수를 모두 더해요.
choice-animal-turtle = 🐢 거북이
choice-animal-rabbit = 🐰 토끼
choice-animal-duck = 🦆 오리
choice-animal-sheep = 🐑 양

refusal-bet-first = 먼저 추가 베팅을 골라야 해요. 🃏 버튼이나 `/royalturtle bet` 명령어로 고르세요.
refusal-bet-is-made = 추가 베팅은 끝났어요. 🃏 버튼이나 `/royalturtle play` 명령어로 카드를 내세요.
refusal-not-in-hand = 손에 없는 카드예요. 가진 카드: { $animals }
refusal-bad-count = 지금 { $animal } 카드는 { $most }장까지 낼 수 있어요. 손에 든 만큼만 낼 수 있고, 바닥에는 모두 합쳐 7장, 같은 동물은 4장까지만 놓을 수 있어요.

royalturtle-name = 로얄터틀
royalturtle-pitch =
    경주에서 이길 동물에 몰래 베팅해요.
    카드를 내서 그 동물을 순위단상에 올리세요. 점수가 가장 높으면 이겨요.
royalturtle-designer = Gary Kim
royalturtle-credit = 게임 디자인: Gary Kim (Piece Craft) · 비공식 버전
royalturtle-lobby-full = 자리가 모자라나요? 더 많은 인원이 할 수 있는 게임은 `/help`에서 찾아보세요.

piece-turtle = 거북이
piece-rabbit = 토끼
piece-duck = 오리
piece-sheep = 양

royalturtle-score = **{ $score }**점
royalturtle-race = { $race }/{ $rounds } 라운드
royalturtle-scored = { $race }라운드 결과
royalturtle-table = 바닥 카드({ $count }/7): { $cards }
royalturtle-track-meadow = 풀밭
royalturtle-sleeps = 낮잠 (선두인데 카드가 4장)
royalturtle-meadow = (풀밭에서 멈춤)
royalturtle-nobody-moves = 아무도 움직이지 않아요
royalturtle-alt = 길 11칸과 순위단상이 있는 로얄터틀 경주로. 풀밭은 { $meadows }번 칸.
royalturtle-alt-animal = { $animal }: { $space }번 칸.
royalturtle-alt-podium = 순위단상: { $animals }.
royalturtle-alt-table = 바닥의 카드: { $cards }.
royalturtle-alt-played = 방금 낸 카드: { $animal } { $count }장.
royalturtle-alt-ran = { $animal }: 카드 { $count }장, { $spaces }칸 이동.
royalturtle-alt-bets = { $name }: { $bets }에 베팅해 { $points }점.

royalturtle-dealt = 🃏 새 카드예요! 추가 베팅을 고르세요.
royalturtle-bet-chosen = { $name }: 추가 베팅을 골랐어요.
royalturtle-played = { $name }: { $animal } { $count }장을 냈어요.
royalturtle-ran = 💨 달리기 { $moves }
royalturtle-race-over = 🏁 경주가 끝났어요: { $podium }

royalturtle-button-bet = 추가 베팅
royalturtle-button-play = 카드 내기
royalturtle-button-bet-on = { $animal }에 베팅
royalturtle-button-cards = { $animal } { $count }장 내기
royalturtle-button-run = { $animal } { $count }장 내기 · 달리기!

royalturtle-tip-bet = 손에 카드가 많은 동물에 베팅하세요.
royalturtle-tip-play = 낸 카드의 동물은 달리기 때 움직여요.
royalturtle-tip-podium = 세 마리가 골인하면 경주가 끝나요.
royalturtle-tip-rabbit = 선두인 토끼는 카드가 4장이면 자요.
royalturtle-tip-sheep = 양은 풀밭을 만나면 멈춰요.

royalturtle-hand = 내 카드
royalturtle-hand-alt = 손에 든 카드: { $cards }. 내 베팅: { $bets }.
royalturtle-your-bets = 🏆 내 베팅: { $bets }
royalturtle-your-cards = 🃏 손에 든 카드: { $cards }
royalturtle-bet-prompt = **추가 베팅으로 쓸 카드를 고르세요.**
    베팅마다 🥇5점 🥈3점 🥉2점이에요.
    기본 베팅과 같은 동물도 괜찮아요.
royalturtle-play-prompt = **동물 하나를 골라 카드를 내세요.**
royalturtle-would-run = { $animal } { $count }장을 내면 달려요:
royalturtle-no-run = 모두 7장, 또는 같은 동물 4장이면 달려요.
royalturtle-so-far = 누적 { $score }점
royalturtle-account = 베팅 { $bets } · 남은 카드 { $cards }

royalturtle-rules-race-title = 경주
royalturtle-rules-race =
    🎯 **목표: 내가 베팅한 동물을 순위단상에 먼저 올리기**. 베팅마다 5, 3, 2점을 받고, 점수가 가장 높은 사람이 이겨요.

    네 동물이 길 11칸을 달려요. 베팅은 비밀이고, 모두가 내는 카드로 동물이 움직여요.

    각자 **기본 베팅** 1장(2인 게임은 2장)과 카드 6장을 받아요. 6장 중 1장을 **추가 베팅**으로 엎어 놓아요. 기본 베팅과 같은 동물이어도 돼요.
royalturtle-rules-race-alt = 순위단상으로 가는 길 위의 거북이, 토끼, 오리, 양.
royalturtle-rules-cards-title = 내 차례
royalturtle-rules-cards =
    손에서 **같은 동물** 카드를 1~4장 내고, 다시 5장이 되도록 뽑아요.

    바닥의 카드가 **모두 7장**이 되거나 **같은 동물이 4장**이 되면 **달리기**가 시작돼요. 이 수를 넘겨서 낼 수는 없어요. 달리기가 끝나면 바닥의 카드를 버려요.

    카드는 🐢 20장, 🐰 18장, 🦆 16장, 🐑 14장이에요.
royalturtle-rules-cards-alt = 바닥의 카드가 모두 7장이 되거나 같은 동물이 4장이 되면 달리기가 시작돼요.
royalturtle-rules-run-title = 달리기
royalturtle-rules-run =
    동물들은 바닥에 놓인 그 동물의 카드 수에 따라 다음 순서로 움직여요.
    🐢 거북이는 카드가 없어도 1칸, 4장이면 2칸 가요.
    🐰 토끼는 카드가 있으면 2칸 가요. 선두일 때 카드가 4장이면 **낮잠**을 자느라 움직이지 않아요. 출발선에서는 자지 않아요.
    🦆 오리는 카드 수만큼 가요.
    🐑 양은 카드가 있으면 카드 수보다 1칸 더 가지만, 처음 만나는 🌿 **풀밭**에서 멈춰요.
royalturtle-rules-run-alt = 카드 0~4장일 때 동물마다 가는 칸 수.
royalturtle-rules-scoring-title = 점수
royalturtle-rules-scoring =
    세 번째 동물이 순위단상에 오르는 순간 경주가 끝나요. 베팅을 공개하고, 베팅 카드마다 그 동물의 순위에 따라 점수를 받아요.
    🥇 5점 · 🥈 3점 · 🥉 2점 · 꼴등 0점
royalturtle-rules-scoring-alt = 순위단상. 1등 5점, 2등 3점, 3등 2점.
royalturtle-rules-rulings-title = 판정과 옵션
royalturtle-rules-rulings =
    ⚖️ 규칙서에 없는 부분에 대한 이 봇의 판정:
    • 추가 베팅은 모두 동시에 골라요.
    • 차례를 건너뛸 수 없어요. 순위단상에 오른 동물의 카드도 낼 수 있고, 그 카드도 7장과 4장에 포함돼요.
    • 카드는 달리기 전에 뽑아요. 뽑을 카드가 없으면 버린 카드로 새 더미를 만들어요.
    • 달리기가 시작될 때 아직 달리는 동물 중 토끼보다 앞선 동물이 없으면 선두예요(공동 선두 포함).
    • 한 칸에 여러 동물이 설 수 있어요. 이미 풀밭에 서 있는 양은 평소대로 출발해요. 골인할 때 칸 수가 딱 맞지 않아도 돼요.
    • 점수가 같으면 공동 우승이에요.

    ⚙️ 3라운드 합산(`rounds: 3`)에서는 경주를 세 번 하고 점수를 모두 더해요. 라운드마다 시작 플레이어가 다음 자리로 넘어가요.
