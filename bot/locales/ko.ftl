# Model-written and model-reviewed. A placeholder can end in any sound, so after it comes a noun,
# or a particle that has only one form, such as 에. `addressed` adds 님 to a person's name where a
# computer's could stand as well.

language-name = 한국어
none = 없음
computer = 컴퓨터 { $number }
erased = 떠난 플레이어
addressed = { $name } 님
apology = 죄송해요, 봇에 문제가 생겼어요. 진행 중인 게임은 그대로 있으니 다시 시도해 주세요.

## Commands

choice-clock-30 = 30초
choice-clock-90 = 90초
choice-clock-300 = 5분
choice-clock-86400 = 하루
choice-difficulty-easy = 쉬움
choice-difficulty-normal = 보통
choice-difficulty-hard = 어려움

## Help

button-practise = 컴퓨터와 { $game } 하기
button-play-game = 친구와 { $game } 하기
button-invite = 서버에 초대하기
button-my-games = 내 게임
button-rules = 규칙
button-previous = 이전
button-next = 다음
button-cancel = 취소

## The lobby

lobby-seats = 인원: **{ $taken }/{ $most }**
lobby-waiting = 함께하려면 **참가** 버튼을 누르세요. 혼자라면 { $host } 님이 **컴퓨터 추가** 버튼을 누르면 돼요.
lobby-ready = 함께하려면 **참가** 버튼을 누르세요. 모두 모이면 { $host } 님이 **시작** 버튼을 눌러요.
lobby-full = 자리가 다 찼어요. { $host } 님이 **시작** 버튼을 누르면 시작해요.
lobby-computer-gives-way = 사람이 참가하면 컴퓨터가 자리를 비켜 줘요.
lobby-options = 방장이 바꿀 수 있어요.
lobby-menu-rules = 게임 규칙
lobby-menu-clock = 한 차례의 제한 시간
lobby-menu-difficulty = 컴퓨터 난이도
setting-clock = 제한 시간: { $value }
setting-difficulty = 난이도: { $value }
about-clock-30 = 빠른 게임이에요. 시간이 지나면 컴퓨터가 대신 플레이해요.
about-clock-90 = 모두 지금 접속해 있을 때 좋아요.
about-clock-300 = 잠깐 자리를 비워도 돼요. 1분 전에 한 번 더 알려 줘요.
about-clock-86400 = 틈날 때마다 한 차례씩 해요. 대기실은 일주일 동안 열려 있어요.
about-difficulty-easy = 컴퓨터가 실수를 자주 해요. 처음 할 때 좋아요.
about-difficulty-normal = 컴퓨터가 무난하게 플레이하지만 멀리 내다보지는 않아요.
about-difficulty-hard = 컴퓨터가 남의 카드를 보지 않고, 최선을 다해 우승을 노려요.
button-join = 참가
button-leave = 나가기
button-begin = 시작
button-add-computer = 컴퓨터 추가
button-remove-computer = 컴퓨터 빼기
button-call = 사람 부르기
button-options = 설정
button-to-thread = 스레드로 옮기기
button-start-in-thread = 스레드에서 시작
button-join-that-one = 그 대기실에 참가
button-show-board = 게임판 보기
button-replace = 끝내고 새로 열기
button-to-board = 게임판으로 가기

## The board

turn = { $count ->
    [1] ▶️ { $names } 차례예요
   *[other] ▶️ { $names } 차례예요
}
turn-everyone = ▶️ 모두의 차례예요
deadline = { $time } 마감
paused = ⏸️ 모두 자리를 비워서 게임이 일시 정지됐어요. 플레이어라면 누구나 이어서 할 수 있어요.
button-resume = 이어서 하기
button-back = 돌아왔어요
button-refresh = 새로 고침
badge-missed = ⏰ 시간 초과
badge-away = 💤 자리 비움
badge-left = 🤖 나감
badge-kicked = 🤖 강제 퇴장
stop-votes = 🛑 중단 투표: 필요한 { $needed }표 중 { $votes }표 (`/{ $game } stop`)
podium-alt = 시상대.
podium-step-alt = { $place }등: { $name }, { $points }점.
closed-finished = 🏁 게임이 끝났어요.
closed-stopped = 🛑 결과 없이 끝난 게임이에요. `/{ $game } start` 명령어로 새로 열 수 있어요.
closed-expired = 💤 오랫동안 아무도 플레이하지 않아 게임을 닫았어요. `/{ $game } start` 명령어로 새로 열 수 있어요.
closed-gone = 닫힌 게임이에요.
closed-ending = 🤖 게임을 이어 갈 수 없어 컴퓨터가 마무리하고 있어요.
dms-closed = 📪 { $name } 님에게 DM을 보낼 수 없어요. 그래도 🃏 버튼이나 `/{ $game } hand` 명령어로 내 카드를 확인하고 플레이할 수 있어요.
alert-begun = 🏁 { $game } 게임이 시작됐어요!
alert-first-turn = 플레이할 차례예요! { $time }에 컴퓨터가 대신 플레이해요.
alert-turn = { $game }에서 플레이할 차례예요! { $time }에 컴퓨터가 대신 플레이해요.
alert-turn-no-clock = { $game }에서 플레이할 차례예요!
alert-last-warning = ⏰ { $game }에서 플레이할 시간이 얼마 안 남았어요! { $time }에 컴퓨터가 대신 플레이해요.
alert-lobby-full = { $game } 자리가 모두 찼어요. 준비되면 **시작** 버튼을 눌러 주세요.
alert-lobby-joined = { $name } 님이 { $game } 대기실에 들어왔어요. 모두 모이면 **시작** 버튼을 눌러 주세요.
alert-lobby-closing = ⏰ { $game } 게임을 시작할까요? 참가자 누구나 **시작** 버튼을 누를 수 있어요. 그대로 두면 대기실이 { $time }에 닫혀요.
button-to-table = 게임 채널로 가기
time-limit = ⏳ { $time }에 컴퓨터가 이 게임을 마무리해요.
news-away = 💤 { $game }에서 차례를 놓쳐서 컴퓨터가 대신 플레이하고 있어요. 게임판의 버튼을 누르면 돌아올 수 있어요.
news-resumed = ▶️ { $game } 게임이 다시 시작됐어요. **돌아왔어요** 버튼을 누를 때까지 컴퓨터가 대신 플레이해요.
news-lobby = 📣 { $host } 님이 { $game } 함께할 사람을 찾고 있어요. 이 알림은 `/games`에서 끌 수 있어요.
news-result = 🏁 { $game } 게임이 끝났어요.
news-no-result = 🛑 { $game } 게임이 결과 없이 끝났어요.
button-to-channel = 채널로 가기
hand-none = 이 게임에는 비밀 카드가 없어요. 모든 정보가 게임판에 있어요.
hand-retired = 만료된 { $game } 카드 메시지예요.
panel-expired = ⚠️ 이 메시지는 더 이상 갱신되지 않아요. 게임판에서 다시 열어 주세요.
hand-your-turn = ▶️ **내 차례예요**
hand-waiting = ⏳ 지금은 { $names } 차례예요
hand-resting = ⏳ 내 차례가 되면 이 메시지가 갱신돼요.
lacking = ⚠️ 이 채널에서 봇에게 **{ $permissions }** 권한이 없어요. 게임은 계속되고, 권한이 돌아오면 밀린 내용을 보여 드려요.
permission-view_channel = 채널 보기
permission-send_messages = 메시지 보내기
permission-send_messages_in_threads = 스레드에서 메시지 보내기
permission-create_public_threads = 공개 스레드 만들기
permission-embed_links = 링크 첨부
permission-connect = 연결

## The log

button-log = 진행 내역
button-earlier = 이전
button-later = 다음
log-since = __내 지난 차례 이후__

## The end of a game

standings-title = 결과
standings-winners = { $count ->
    [1] 🎉 { $names } 우승!
   *[other] 🎉 { $names } 공동 우승!
}
standings-rating = 레이팅 { $rating } ({ $change })
standings-quit = 기권 (끝까지 플레이한 사람보다 낮은 순위)
standings-played-for = 대부분 컴퓨터가 대신 플레이 (직접 플레이한 사람보다 낮은 순위)
standings-rating-short = { $rating } ({ $change })
standings-played-out = -# 🤖 게임이 일찍 끝나서 컴퓨터가 마무리했어요.
standings-excused = 컴퓨터가 대신 마무리
standings-no-show = 한 번도 플레이하지 않은 사람의 자리
standings-gone = 지금은 이 서버에 없음
rated = 랭킹전
rated-provisional = 랭킹전 · 물음표가 붙은 레이팅은 아직 임시예요.
practice-too-few-people = 연습 게임: 랭킹전은 사람이 두 명 이상이어야 해요.
practice-too-few-own-moves = 연습 게임: 직접 플레이한 사람이 두 명 미만이에요.
practice-daily-limit = 연습 게임: 같은 사람들끼리는 하루 세 판까지만 순위에 반영돼요.
button-rematch = 한 판 더
button-record = 게임 파일
recap-alt = 출발부터 골인까지 경주를 보여 주는 애니메이션.

## The demo in the terminal

demo-player = 플레이어
demo-welcome = { $name } 자리에서 컴퓨터와 겨뤄요. 규칙을 보려면 **rules**, 끝내려면 **quit** 명령어를 입력하세요.
demo-prompt = 내 차례예요. 목록마다 하나씩 골라 입력하세요.
demo-usage = 목록마다 하나씩 골라 이렇게 입력하세요: { $usage }
demo-not-on-offer = 지금 할 수 없는 행동이에요. { $kinds } 중 하나로 시작하거나 **help**, **rules**, **quit** 명령어를 입력하세요.
demo-odds = 확률을 먼저 보려면 **odds** 명령어를 입력하세요.

## Refusals: why, and what would work

refusal-no-table = 이 채널에는 게임이 없어요. `/{ $game } start` 명령어로 열어 보세요.
refusal-other-game = 이 채널에서는 { $name } 게임을 하고 있어요. 여기서는 `/{ $game }` 명령어를 쓰거나, 다른 채널에서 새 게임을 여세요.
refusal-table-here = 이 채널에는 이미 게임이 있어요. 다른 채널에서 새로 열거나, 봇과의 DM에서 컴퓨터와 해 보세요.
refusal-table-closed = 이미 끝난 게임이에요. `/help` 명령어로 새 게임을 시작하세요.
refusal-unreadable = 죄송해요, 이 게임의 저장 내용을 읽을 수 없어요. 봇 운영자가 볼 수 있게 따로 보관했어요. `/help` 명령어로 새 게임을 시작하세요.
refusal-not-saved = 저장하지 못해서 아무것도 바뀌지 않았어요. 봇 운영자에게 알려 주세요. 원인은 봇의 로그에 있어요.
refusal-stale = 만료된 버튼이라 아무것도 바뀌지 않았어요. 최신 게임판이나 `/help` 명령어를 써 주세요.
refusal-no-such-move = 이 게임에 없는 행동이에요. 할 수 있는 행동은 모두 게임판 버튼에 있어요.
refusal-already-seated = 이미 참가하고 있어요. `/{ $game } board` 명령어로 게임판을 볼 수 있어요.
refusal-not-seated = 아직 참가하지 않았어요. **참가** 버튼을 눌러 보세요.
refusal-lobby-full = 정원 { $most }명이 다 찼어요. 다른 채널에서 새 게임을 열 수 있어요.
refusal-not-host = 방장만 할 수 있어요. { $due }에게 부탁해 보세요. 방장이 { $hours ->
    [1] { $minutes }분
   *[other] { $hours }시간
} 동안 아무것도 하지 않으면 참가자 누구나 할 수 있어요.
refusal-too-few = { $least }명 이상이어야 해요. 친구를 기다리거나 **컴퓨터 추가** 버튼을 누르세요.
refusal-not-begun = 아직 시작 전이에요. 방장이 **시작** 버튼을 누르면 시작해요.
refusal-already-begun = 이미 시작한 게임이에요. `/{ $game } board` 명령어로 게임판을 보세요.
refusal-already-called = 이 대기실에서는 이미 사람을 불렀어요. 조금 기다리거나 **컴퓨터 추가** 버튼을 누르세요.
refusal-onlooker = 이미 시작한 게임이라 관전만 할 수 있어요. `/{ $game } start thread: True` 명령어로 새 게임을 여세요.
refusal-you-left = 이 게임에서 나간 상태예요. `/{ $game } join` 명령어로 돌아올 수 있어요.
refusal-kicked = 이 게임에서 강제 퇴장됐어요. 다음 판에는 참가할 수 있어요.
refusal-not-moderator = 진행 중인 게임에서는 메시지 관리 권한이 있어야 내보낼 수 있어요. 자리를 비운 사람의 차례는 시간이 지나면 컴퓨터가 대신 플레이해요.
refusal-not-at-table = 이 게임에 없는 사람이에요. 게임판에 있는 사람을 골라 주세요.
refusal-already-voted = 이미 투표했어요. 필요한 { $needed }표 중 { $votes }표가 모였어요.
refusal-not-paused = 그 게임은 다시 진행 중이에요. 다른 채널이나 `thread: True` 옵션으로 새로 여세요.
refusal-not-yours-to-replace = 이 채널의 게임은 일시 정지 상태예요. { $minutes }분 뒤부터 새 게임으로 바꿀 수 있어요. 그 게임의 플레이어나 참가하지 않은 관리자는 지금 바로 바꿀 수 있어요.
refusal-game-over = 게임이 끝났어요. `/help` 명령어로 새 게임을 시작하세요.
refusal-not-your-turn = 아직 내 차례가 아니에요. 지금은 { $due } 차례예요.
refusal-server-only = 서버에서만 쓸 수 있어요. 서버 채널에서 해 보세요.
refusal-cannot-post = 봇에게 **{ $permissions }** 권한이 없어서 여기서는 게임을 열 수 없어요. 관리자에게 요청하거나 다른 채널에서 해 보세요.
refusal-cannot-attach = 여기서는 파일을 보낼 수 없어요. 봇에게 **파일 첨부** 권한이 없거나 Discord가 이 서버의 업로드를 제한하고 있어요. 관리자에게 요청하거나 다른 곳에서 해 보세요.
refusal-no-such-replay = 그 게임을 찾을 수 없어요. `/replay` 명령어를 입력하고 목록에서 골라 주세요.
refusal-did-not-play = 이 게임에 참가했던 사람만 쓸 수 있어요. `/{ $game } start` 명령어로 새 게임을 열어 보세요.
refusal-not-manager = 서버 관리 권한이 있어야 쓸 수 있어요. 관리자에게 부탁해 보세요.
refusal-own-table = 본인이나 데이터를 지운 관리자가 참가한 게임과 토너먼트에서는 관리자 권한을 쓸 수 없어요.
refusal-not-in-server = 이 게임이 열린 서버의 멤버가 아니어서 컴퓨터가 대신 플레이해요.
refusal-not-invited = 이 서버에는 명령어만 설치되어 있고 봇은 초대되지 않아서 메시지를 올릴 수 없어요. 서버 관리자가 이 링크로 초대할 수 있어요: <{ $link }>
refusal-disk-full = 저장하지 못해서 아무것도 바뀌지 않았어요. 봇의 디스크가 가득 찼을 수 있으니 운영자에게 알린 뒤 다시 해 보세요.
refusal-database-locked = 저장하지 못해서 아무것도 바뀌지 않았어요. 다른 프로그램이 봇의 데이터베이스를 잠그고 있어요. 잠시 뒤 다시 해 보고, 계속되면 운영자에게 알려 주세요.
