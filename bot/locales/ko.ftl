# Model-written. A name is always followed by 님, so the particle after it never depends on the name.
# After any other placeholder comes a noun, or a particle that has only one form, such as 에.

language-name = 한국어
none = 없음
computer = 컴퓨터 { $number }
erased = 떠난 플레이어
apology = 죄송해요, 봇에 문제가 생겼어요. 게임은 안전하니 다시 시도해 주세요.

## Commands

command-help = Paddock 소개를 보고 바로 게임을 시작해요
command-privacy = 저장된 내 정보를 보거나 받거나 지우고, DM을 켜고 꺼요
command-leaderboard = 이 서버의 순위표를 봐요
command-leaderboard-game = 게임 (기본: 게임별 상위권)
command-leaderboard-period = 기간 (기본: 전체 기간)
command-stats = 이 서버에서의 레이팅과 전적을 봐요
command-stats-member = 전적을 볼 멤버 (기본: 나)
command-replay = 끝난 게임의 다시 보기와 기보를 받아요
command-replay-game = 게임 (기본: 이 채널의 마지막 게임)
command-settings = 서버의 언어와 제한 시간을 정하고, 순위표를 초기화해요
command-settings-language = 공개 메시지의 언어
command-settings-clock = 한 차례의 기본 제한 시간

command-table-start = 이 채널에 대기실을 열어요
command-table-start-computers = 함께할 컴퓨터 수
command-table-start-difficulty = 컴퓨터 난이도 (기본: 보통)
command-table-start-clock = 한 차례의 제한 시간 (기본: 서버 설정 또는 5분)
command-table-start-thread = 채널이 붐비지 않게 새 스레드에서 플레이해요
command-table-join = 게임에 참가하거나 내 자리로 돌아와요
command-table-leave = 게임에서 나가요. 진행 중이면 컴퓨터가 이어서 해요
command-table-begin = 게임을 시작해요 (방장 전용)
command-table-board = 게임판을 채널 맨 아래에 다시 띄워요
command-table-hand = 내 비밀 카드를 나만 봐요
command-table-rules = 게임 방법을 봐요
command-table-stop = 결과 없이 게임을 끝내자고 투표해요
command-table-kick = 플레이어를 내보내요 (대기실 방장 또는 관리자 전용)
command-table-kick-member = 내보낼 멤버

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

command-royalturtle = 네 동물의 경주에 몰래 베팅해요 (2~4명)
command-royalturtle-start-rounds = 단판 또는 3판 합산 (기본: 단판)
command-royalturtle-bet = 손에 든 카드에서 추가 베팅을 골라요
command-royalturtle-bet-animal = 베팅할 동물
command-royalturtle-play = 한 동물의 카드를 내요
command-royalturtle-play-animal = 낼 동물
command-royalturtle-play-count = 낼 카드 수

choice-clock-30 = 30초
choice-clock-90 = 90초
choice-clock-300 = 5분
choice-clock-86400 = 하루
choice-difficulty-easy = 쉬움
choice-difficulty-normal = 보통
choice-difficulty-hard = 어려움
choice-period-all = 전체 기간
choice-period-30d = 최근 30일
choice-language-auto = 게임을 연 사람의 언어
choice-next_leg-rotate = 구간마다 한 자리씩 돌아가며 시작
choice-next_leg-continue = 구간마다 마지막에 굴린 사람 다음부터 시작
choice-rounds-1 = 단판
choice-rounds-3 = 3판 합산
choice-colour-blue = 🔵 파랑
choice-colour-green = 💚 초록
choice-colour-orange = 🔶 주황
choice-colour-yellow = ⭐ 노랑
choice-colour-white = ⬜ 하양
choice-side-oasis = 🌴 오아시스 (+1)
choice-side-mirage = 🌵 신기루 (−1)
choice-pile-winner = 🏆 1등
choice-pile-loser = 🐌 꼴등
choice-animal-turtle = 🐢 거북이
choice-animal-rabbit = 🐰 토끼
choice-animal-duck = 🦆 오리
choice-animal-sheep = 🐑 양

## Help

help-title = 🏁 Paddock
help-lead = 게임을 고르면 이 채널에 대기실이 열려요. 친구와 해도, 컴퓨터와 해도 좋아요. 나머지는 버튼이 알려 줘요.
help-dm = 게임은 서버에서 해요. 서버 채널에서 `/help` 명령어로 시작해 보세요.
help-players = { $least }~{ $most }명
help-more =
    -# 게임에서 나가려면 `/camelup leave` 또는 `/royalturtle leave` 명령어를 쓰세요. `board`, `hand`, `stop`도 같은 식이에요.
    -# 그 밖의 명령어: `/leaderboard` `/stats` `/replay` `/settings` `/privacy`
help-credit = 비공식 봇이에요. 카멜업은 Steffen Bogen, 로얄터틀은 Gary Kim의 게임이에요.
button-play-game = { $game } 하기
button-rules = 규칙
button-previous = 이전
button-next = 다음
button-cancel = 취소

## The lobby

lobby-seats = 인원: **{ $taken }/{ $most }**
lobby-waiting = 함께하려면 **참가** 버튼을 누르세요. 혼자라면 { $host } 님이 **컴퓨터 추가** 버튼을 누르면 돼요.
lobby-ready = 함께하려면 **참가** 버튼을 누르세요. 모두 모이면 { $host } 님이 **시작** 버튼을 눌러요.
lobby-computer-gives-way = 사람이 참가하면 컴퓨터가 자리를 비켜 줘요.
button-join = 참가
button-leave = 나가기
button-begin = 시작
button-add-computer = 컴퓨터 추가
button-remove-computer = 컴퓨터 빼기
button-show-board = 게임판 보기
button-replace = 끝내고 새로 열기
offer-replace = 이 채널의 게임은 멈춰 있어요. 결과 없이 끝내고 새 게임을 열 수 있어요.
opened = { $channel } 채널에 게임을 열었어요.
opened-thread = { $name } 님이 { $game } 게임을 열었어요. { $channel } 스레드에서 참가하세요.
add-me-to-thread = 비공개 스레드예요. 여기서 봇을 한 번 멘션해 초대해야 정산과 결과를 올릴 수 있어요.
joined = 참가했어요.
welcome-back = 어서 오세요. 자리로 돌아왔어요.
left = 게임에서 나왔어요.
left-game = 이제 컴퓨터가 대신해요. `/{ $game } join` 명령어로 돌아올 수 있어요.
begun = 게임을 시작했어요.
kicked = 게임에서 내보냈어요.
voted = 게임 중단에 투표했어요.
stopped = 결과 없이 게임을 끝냈어요.
done = 완료했어요.
setting-clock = 차례당 { $clock }
setting-difficulty-easy = 컴퓨터 쉬움
setting-difficulty-normal = 컴퓨터 보통
setting-difficulty-hard = 컴퓨터 어려움

## The board

turn = { $count ->
    [1] ▶️ { $names } 님 차례예요
   *[other] ▶️ { $names } 님을 기다리고 있어요
}
deadline = { $time } 마감
paused = ⏸️ 모두 자리를 비워서 멈췄어요. 플레이어라면 누구나 이어서 할 수 있어요.
button-resume = 이어서 하기
button-back = 돌아왔어요
button-refresh = 새로 고침
badge-missed = ⏰ 시간 초과로 컴퓨터가 대신함
badge-away = 💤 자리 비움
badge-left = 🤖 나감
badge-kicked = 🤖 강제 퇴장
stop-votes = 🛑 중단 투표: 필요한 { $needed }표 중 { $votes }표 (`/{ $game } stop`)
closed-finished = 🏁 게임이 끝났어요.
closed-stopped = 🛑 결과 없이 끝난 게임이에요. `/{ $game } start` 명령어로 새로 열 수 있어요.
closed-expired = 💤 오랫동안 움직임이 없어 닫았어요. `/{ $game } start` 명령어로 새로 열 수 있어요.
closed-gone = 닫힌 게임이에요.
reminder = { $mentions } 님, { $game } 차례예요! { $time }에 컴퓨터가 대신해요.
dms-closed = 📪 { $name } 님에게 DM을 보낼 수 없어요. 그래도 🃏 버튼이나 `/{ $game } hand` 명령어로 카드를 혼자만 보면서 플레이할 수 있어요.
hand-none = 이 게임에는 비밀 카드가 없어요. 모든 정보가 게임판에 있어요.
hand-where = 게임 채널: { $channel }
hand-retired = 이 { $game } 카드 메시지는 더 이상 쓰지 않아요.
lacking = ⚠️ 이 채널에서 봇에게 **{ $permissions }** 권한이 없어요. 게임은 계속되고, 권한이 돌아오면 밀린 내용을 보여 드려요.
permission-view_channel = 채널 보기
permission-send_messages = 메시지 보내기
permission-send_messages_in_threads = 스레드에서 메시지 보내기
permission-create_public_threads = 공개 스레드 만들기
permission-embed_links = 링크 첨부

## The end of a game

standings-title = 결과
standings-winners = { $count ->
    [1] 🎉 { $names } 님이 우승했어요!
   *[other] 🎉 { $names } 님이 공동 우승했어요!
}
standings-rating = 레이팅 { $rating } ({ $change })
standings-quit = 중도 퇴장이라 꼴등으로 기록
standings-played-for = 대부분 컴퓨터가 대신해서 꼴등으로 기록
rated = 랭킹전
rated-provisional = 랭킹전 · 물음표가 붙은 레이팅은 아직 임시예요.
practice-too-few-people = 연습 게임: 랭킹전은 사람이 두 명 이상이어야 해요.
practice-too-few-own-moves = 연습 게임: 자기 차례를 절반 넘게 직접 플레이한 사람이 두 명 미만이에요.
practice-daily-limit = 연습 게임: 같은 사람들끼리는 하루 세 판까지만 순위에 반영돼요.
button-rematch = 한 판 더
button-record = 기보
record-note = 게임 전체를 한 수씩 적은 기보예요.
recap-alt = 출발부터 골인까지 경주를 보여 주는 애니메이션.

## Leaderboards

leaderboard-title = 순위표
leaderboard-key = 물음표가 붙은 레이팅은 아직 임시예요
leaderboard-record = { $games }전 { $wins }승
leaderboard-empty = 아직 아무도 없어요. 다른 사람과 한 판을 끝까지 하면 이름이 올라요: `/{ $game } start`
leaderboard-not-on-it = -# 아직 내 순위가 없어요. 다른 사람과 한 판을 끝까지 해 보세요.
stats-title = 📈 전적
stats-none = 아직 끝낸 게임이 없어요.
stats-rating = 레이팅 **{ $rating }**
stats-best = 최고 기록: { $score }
stats-form = 최근 순위 (오른쪽이 최신): { $places }
stats-practice = 연습 게임: { $games }전 { $wins }승
stats-rivalry = 맞대결에서 나는 { $ahead }승 { $level }무 { $behind }패

## Settings

settings-title = ⚙️ 서버 설정
settings-body =
    공개 메시지: **{ $language }**
    기본 제한 시간: **{ $clock }**
    -# 지금부터 여는 게임에 적용돼요.
settings-language = 공개 메시지의 언어
settings-clock = 기본 제한 시간
button-reset = 순위표 초기화
button-reset-confirm = 네, 초기화할게요
settings-reset-warning = 이 서버 모든 사람의 레이팅과 전적이 사라지고, 되돌릴 수 없어요. 다시 보기는 남아요.
settings-reset-done = 순위표를 초기화했어요.

## Privacy

privacy-title = 🔒 내 정보
privacy-body =
    게임에 참가하면 Paddock은 다음 정보를 저장해요.
    - Discord ID와 표시 이름: 내 자리를 알아보고 이름을 표시하기 위해
    - 내 행동과 비밀 카드: 봇이 다시 켜져도 게임을 잇고, 다시 보기를 만들기 위해
    - 서버별 결과와 레이팅: 순위표를 만들기 위해
    - 내 언어와 DM 수신 여부

    채팅 내용은 읽지 않아요. 서버에서 Paddock을 내보내면 30일 뒤에 그 서버의 정보를 지워요. 봇 운영자가 만든 백업에는 그때의 정보가 남아요.
privacy-dms-on = DM 받기가 **켜져** 있어요. 비밀 카드를 DM으로 보내 드려요.
privacy-dms-off = DM 받기가 **꺼져** 있어요. 내 카드는 🃏 버튼으로 볼 수 있어요.
button-privacy-copy = 사본 받기
button-privacy-on = DM 켜기
button-privacy-off = DM 끄기
button-privacy-erase = 내 정보 지우기
button-erase-confirm = 네, 모두 지울게요
privacy-copy-note = Paddock에 저장된 내 정보예요. 끝난 게임에서 한 행동은 `/replay` 명령어로 받는 기보에 있어요.
privacy-erase-warning = 내 ID, 이름, 레이팅, 전적을 **모든 서버**에서 지우며, 되돌릴 수 없어요. 진행 중인 게임은 컴퓨터가 이어서 해요. Discord에 이미 올라간 메시지는 남아요.
privacy-erased = 내 정보를 모두 지웠어요.

## The demo in the terminal

demo-player = 플레이어
demo-welcome = { $name } 자리에서 컴퓨터와 겨뤄요. 규칙을 보려면 **rules**, 끝내려면 **quit** 명령어를 입력하세요.
demo-prompt = 내 차례예요. 목록마다 하나씩 골라 입력하세요.
demo-usage = 목록마다 하나씩 골라 이렇게 입력하세요: { $usage }
demo-not-on-offer = 지금 할 수 없는 행동이에요. { $kinds } 중 하나로 시작하거나 **help**, **rules**, **quit** 명령어를 입력하세요.

## Refusals: why, and what would work

refusal-no-table = 이 채널에는 게임이 없어요. `/{ $game } start` 명령어로 열어 보세요.
refusal-other-game = 이 채널에서는 { $name } 게임을 하고 있어요. 여기서는 `/{ $game }` 명령어를 쓰거나, 다른 채널에서 새 게임을 여세요.
refusal-table-here = 이 채널에는 이미 게임이 있어요. 그 게임에 참가하거나, 다른 채널이나 `thread: True` 옵션으로 새로 여세요.
refusal-table-closed = 이미 끝난 게임이에요. `/help` 명령어로 새 게임을 시작하세요.
refusal-unreadable = 죄송해요, 이 게임의 저장 내용을 읽을 수 없어요. 봇 운영자가 볼 수 있게 따로 보관했어요. `/help` 명령어로 새 게임을 시작하세요.
refusal-not-saved = 저장하지 못해서 아무것도 바뀌지 않았어요. 봇의 디스크가 가득 찼을 수 있으니 운영자에게 알린 뒤 다시 해 보세요.
refusal-stale = 이미 지나간 버튼이라 아무것도 바뀌지 않았어요. 최신 게임판이나 `/help` 명령어를 써 주세요.
refusal-no-such-move = 이 게임에 없는 행동이에요. 할 수 있는 행동은 모두 게임판 버튼에 있어요.
refusal-already-seated = 이미 참가하고 있어요. `/{ $game } board` 명령어로 게임판을 볼 수 있어요.
refusal-not-seated = 아직 참가하지 않았어요. **참가** 버튼을 눌러 보세요.
refusal-lobby-full = 정원 { $most }명이 다 찼어요. 다른 채널에서 새 게임을 열 수 있어요.
refusal-not-host = 방장만 할 수 있어요. { $due } 님에게 부탁해 보세요.
refusal-too-few = { $least }명 이상이어야 해요. 친구를 기다리거나 **컴퓨터 추가** 버튼을 누르세요.
refusal-not-begun = 아직 시작 전이에요. 방장이 **시작** 버튼을 누르면 시작해요.
refusal-already-begun = 이미 시작한 게임이에요. `/{ $game } board` 명령어로 게임판을 보세요.
refusal-onlooker = 지금은 관전 중이에요. 다음 판에 참가하거나 `/{ $game } start thread: True` 명령어로 새 게임을 여세요.
refusal-you-left = 이 게임에서 나간 상태예요. `/{ $game } join` 명령어로 돌아올 수 있어요.
refusal-kicked = 이 게임에서 강제 퇴장됐어요. 다음 판에는 참가할 수 있어요.
refusal-not-moderator = 진행 중인 게임에서는 메시지 관리 권한이 있어야 내보낼 수 있어요. 자리를 비운 사람의 차례는 시간이 지나면 컴퓨터가 대신해요.
refusal-not-at-table = 이 게임에 없는 사람이에요. 게임판에 있는 사람을 골라 주세요.
refusal-already-voted = 이미 투표했어요. 필요한 { $needed }표 중 { $votes }표가 모였어요.
refusal-not-paused = 그 게임은 다시 진행 중이에요. 다른 채널이나 `thread: True` 옵션으로 새로 여세요.
refusal-not-yours-to-replace = 지금은 멈춰 있어요. 그 게임의 플레이어와 관리자는 바로, 다른 사람은 { $minutes }분 뒤에 새 게임으로 바꿀 수 있어요.
refusal-game-over = 게임이 끝났어요. `/help` 명령어로 새 게임을 시작하세요.
refusal-not-your-turn = 아직 내 차례가 아니에요. { $due } 님을 기다리고 있어요.
refusal-server-only = 서버에서만 쓸 수 있어요. 서버 채널에서 해 보세요.
refusal-cannot-post = 봇에게 **{ $permissions }** 권한이 없어서 여기서는 게임을 열 수 없어요. 관리자에게 요청하거나 다른 채널에서 해 보세요.
refusal-no-threads = 여기서는 스레드를 만들 수 없어요. 일반 채팅 채널에서 하거나 `thread` 옵션을 빼 주세요.
refusal-cannot-attach = 파일을 보내려면 봇에게 **파일 첨부** 권한이 필요해요. 관리자에게 요청하거나 다른 채널에서 해 보세요.
refusal-no-replay = 이 채널에서 끝난 게임이 아직 없어요. `game` 옵션으로 다른 채널의 게임을 고를 수 있어요.
refusal-no-such-replay = 그 게임을 찾을 수 없어요. `/replay` 명령어를 입력하고 목록에서 골라 주세요.
refusal-did-not-play = 이 게임을 한 사람만 쓸 수 있어요. `/{ $game } start` 명령어로 새 게임을 열어 보세요.
refusal-not-manager = 설정은 서버 관리 권한이 있어야 바꿀 수 있어요. 관리자에게 부탁해 보세요.

refusal-odds-off = 이 게임은 확률 보기가 꺼져 있어요. 다음 판을 `odds: True` 옵션으로 열면 볼 수 있어요.
refusal-restack-too-late = 다시 쌓기는 시작 플레이어가 첫 행동 전에만 할 수 있어요. 굴리기, 베팅, 타일, 예측 중에서 고르세요.
refusal-cannot-lift = 이미 맨 위에 있거나 한 번 올린 낙타예요. 올릴 수 있는 낙타: { $camels }
refusal-no-ticket = 이번 구간에는 그 낙타 카드가 다 떨어졌어요. 남은 낙타: { $camels }
refusal-tile-off-track = 타일은 2~16번 칸에만 놓을 수 있어요. 놓을 수 있는 칸: { $spaces }
refusal-tile-on-camels = 낙타가 있는 칸이에요. 놓을 수 있는 칸: { $spaces }
refusal-tile-by-tile = 다른 사람의 타일이 있거나 그 바로 옆인 칸이에요. 놓을 수 있는 칸: { $spaces }
refusal-tile-unchanged = 타일이 이미 그렇게 놓여 있어요. 뒤집거나 옮기세요. 옮길 수 있는 칸: { $spaces }
refusal-card-used = 이미 쓴 예측 카드예요. 남은 카드: { $camels }

refusal-bet-first = 추가 베팅이 먼저예요. 🃏 버튼이나 `/royalturtle bet` 명령어로 고르세요.
refusal-bet-is-made = 추가 베팅은 끝났어요. 🃏 버튼이나 `/royalturtle play` 명령어로 카드를 내세요.
refusal-not-in-hand = 손에 없는 카드예요. 가진 카드: { $animals }
refusal-bad-count = 지금 { $animal } 카드는 { $most }장까지 낼 수 있어요. 손에 든 만큼만 낼 수 있고, 바닥에는 모두 7장, 한 동물은 4장까지만 놓여요.

## Camel Up

camelup-name = 카멜업
camelup-pitch =
    낙타 다섯 마리가 서로 업고 업히며 달려요.
    구간 1등과 최종 결과를 맞혀 돈을 가장 많이 벌면 이겨요.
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
camelup-odds-on = 확률 보기 켜짐
camelup-odds-off = 확률 보기 꺼짐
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
camelup-button-review = 복기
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
camelup-review-best-heading = 👍 **가장 좋았던 선택**
camelup-review-worst-heading = 🤔 **가장 아쉬웠던 선택**
camelup-review-best = { $leg }구간: { $move }. 차선책보다 { $coins }원 나았어요.
camelup-review-worst = { $leg }구간: { $move } 대신 { $better } 쪽이 { $coins }원 더 나았어요.
camelup-review-no-best = 눈에 띄는 선택은 없었어요.
camelup-review-no-worst = 없어요. 늘 최선을 골랐어요.
camelup-move-roll = 굴리기
camelup-move-bet = { $camel } 낙타 베팅
camelup-move-tile = { $space }번 칸 { $side }
camelup-move-winner = { $camel } 1등 예측
camelup-move-loser = { $camel } 꼴등 예측
camelup-luck-good = 🍀 운이 좋았어요. 기댓값보다 { $coins }원 더 벌었어요.
camelup-luck-bad = 🌧️ 운이 나빴어요. 기댓값보다 { $coins }원 덜 벌었어요.
camelup-luck-even = ⚖️ 운은 보통이었어요. 기댓값과 { $coins }원 차이예요.
camelup-review-swing = 그래프는 주사위를 굴릴 때마다 달라진 우승 확률이에요. 우승한 { $camel } 낙타도 한때는 { $lowest }에 그쳤어요.
camelup-review-key = 그때 알 수 있던 정보만으로 따진 기댓값이에요.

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

## Royal Turtle

royalturtle-name = 로얄터틀
royalturtle-pitch =
    네 동물이 달리고, 각자 응원할 동물에 몰래 베팅해요.
    카드를 내서 내 동물을 순위단상에 올리세요. 점수가 가장 높으면 이겨요.
royalturtle-credit = Gary Kim의 게임 (Piece Craft) · 비공식판
royalturtle-lobby-full = 친구가 더 있나요? 카멜업은 8명까지 할 수 있어요: `/camelup start`
piece-turtle = 거북이
piece-rabbit = 토끼
piece-duck = 오리
piece-sheep = 양
royalturtle-score = **{ $score }**점
royalturtle-race = { $rounds }판 중 { $race }판째
royalturtle-table = 바닥 카드({ $count }/7): { $cards }
royalturtle-places = 위치: { $spaces }
royalturtle-road = 🌿 풀밭 { $meadows }번 칸 · 🏁 순위단상 12번 칸
royalturtle-track-key = -# 숫자는 칸 번호예요. 🌿 표시는 양이 멈추는 풀밭이에요.
royalturtle-has-bet = ✅ 베팅 완료
royalturtle-sleeps = 낮잠 (선두일 때 4장)
royalturtle-meadow = (풀밭에서 풀 뜯느라 멈춤)
royalturtle-nobody-moves = 아무도 움직이지 않아요
royalturtle-alt = 길 11칸과 순위단상이 있는 로얄터틀 경주로. 풀밭은 { $meadows }번 칸.
royalturtle-alt-animal = { $animal }: { $space }번 칸.
royalturtle-alt-podium = 순위단상: { $animals }.
royalturtle-alt-table = 바닥의 카드: { $cards }.

royalturtle-dealt = 카드를 나눴어요. 모두 추가 베팅을 몰래 고르세요.
royalturtle-bet-chosen = { $name } 님이 추가 베팅을 골랐어요.
royalturtle-played = { $name } 님이 { $animal } 카드를 { $count }장 냈어요.
royalturtle-ran = 💨 달리기! { $moves }
royalturtle-race-over = 🏁 경주가 끝났어요: { $podium }

royalturtle-button-bet = 추가 베팅 고르기
royalturtle-button-play = 카드 내기
royalturtle-button-bet-on = { $animal }에 베팅
royalturtle-button-cards = { $animal } { $count }장
royalturtle-button-run = { $animal } { $count }장 · 달리기!

royalturtle-hand = 내 카드
royalturtle-hand-alt = 손에 든 카드: { $cards }. 내 베팅: { $bets }.
royalturtle-your-bets = 🏆 내 베팅: { $bets }
royalturtle-your-cards = 🃏 손에 든 카드: { $cards }
royalturtle-wait = 다른 사람을 기다리고 있어요.
royalturtle-bet-prompt = ▶️ **추가 베팅**으로 쓸 카드를 한 장 고르세요. 베팅한 동물이 1, 2, 3등이면 장당 5, 3, 2점이에요. 기본 베팅과 같은 동물도 괜찮아요.
royalturtle-play-prompt = ▶️ **내 차례**예요. 한 동물의 카드를 내세요. 바닥에 모두 7장, 또는 한 동물이 4장이 되면 달리기가 시작돼요.
royalturtle-would-run = { $cards } 내면 달리기: { $moves }
royalturtle-no-run = 지금은 무엇을 내도 달리기가 시작되지 않아요.
royalturtle-so-far = 누적 { $score }점
royalturtle-account = 베팅 { $bets } · 남은 카드 { $cards }

royalturtle-rules-race-title = 경주
royalturtle-rules-race =
    네 동물이 길 11칸을 달려 순위단상으로 가요. 각자 응원할 동물에 몰래 베팅하고, **점수가 가장 높은 사람**이 이겨요.

    각자 **기본 베팅** 한 장(2인이면 두 장)과 카드 여섯 장을 받아요. 여섯 장 중 한 장을 **추가 베팅**으로 엎어 놓아요. 기본 베팅과 같은 동물이어도 돼요.

    ⚖️ 이 봇의 판정: 추가 베팅은 동시에 고르고, 모두 고르면 시작해요.
royalturtle-rules-race-alt = 순위단상으로 가는 길 위의 거북이, 토끼, 오리, 양.
royalturtle-rules-cards-title = 내 차례
royalturtle-rules-cards =
    손에서 **한 동물**의 카드를 1~4장 내고, 다시 다섯 장이 되도록 뽑아요.

    바닥의 카드가 **모두 7장**이거나 **한 동물이 4장**이 되면 **달리기**가 시작돼요. 이 수를 넘겨서 낼 수는 없어요. 달리기가 끝나면 바닥의 카드를 버려요.

    카드는 🐢 20장, 🐰 18장, 🦆 16장, 🐑 14장이에요.

    ⚖️ 이 봇의 판정: 차례를 건너뛸 수 없어요. 순위단상에 오른 동물의 카드도 낼 수 있고, 7장과 4장을 셀 때 들어가요. 카드는 달리기 전에 뽑아요. 뽑을 카드가 없으면 버린 카드로 새 더미를 만들어요.
royalturtle-rules-cards-alt = 바닥에 모두 7장, 또는 한 동물 4장이면 달리기 시작.
royalturtle-rules-run-title = 달리기
royalturtle-rules-run =
    바닥에 놓인 자기 카드 수에 따라 이 순서로 움직여요.
    🐢 거북이는 카드가 없어도 1칸, 4장이면 2칸 가요.
    🐰 토끼는 카드가 있으면 2칸 가요. 선두일 때 4장이면 **낮잠**을 자요. 출발선에서는 자지 않아요.
    🦆 오리는 카드 수만큼 가요.
    🐑 양은 카드가 있으면 카드 수보다 1칸 더 가지만, 처음 만나는 🌿 **풀밭**에서 멈춰요.

    ⚖️ 이 봇의 판정: 달리기가 시작될 때 아직 달리는 동물 중 토끼보다 앞선 동물이 없으면 선두예요(공동 선두 포함). 한 칸에 여럿이 설 수 있어요. 풀밭에 서 있던 양은 그냥 출발해요. 골인할 때 칸 수가 딱 맞지 않아도 돼요.
royalturtle-rules-run-alt = 카드 0~4장일 때 동물마다 가는 칸 수.
royalturtle-rules-scoring-title = 점수
royalturtle-rules-scoring =
    세 번째 동물이 순위단상에 오르는 순간 경주가 끝나요. 베팅을 공개하고 장마다 점수를 받아요.
    🥇 5점 · 🥈 3점 · 🥉 2점 · 꼴등 0점

    세 판을 하는 `rounds: 3` 옵션에서는 점수를 모두 더해요.

    ⚖️ 이 봇의 판정: 점수가 같으면 공동 우승이에요. 여러 판을 할 때는 판마다 다음 자리 사람이 시작해요.
royalturtle-rules-scoring-alt = 순위단상. 1등 5점, 2등 3점, 3등 2점.
