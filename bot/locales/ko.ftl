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

command-help = Paddock 소개를 보고 바로 게임을 시작해요
command-privacy = 저장된 내 정보를 확인·다운로드·삭제하고, DM 수신을 설정해요
command-games = 참가 중인 게임을 보고, 차례 알림을 설정해요
command-games-alerts = 내 차례를 알려 줄 방법 (모든 게임에 적용)
command-leaderboard = 이 서버의 순위표를 봐요
command-leaderboard-game = 게임 (기본: 게임별 상위권)
command-leaderboard-period = 기간 (기본: 전체 기간)
command-halloffame = 이 서버의 지난 시즌과 토너먼트 우승자를 봐요
command-stats = 이 서버에서의 레이팅과 전적을 봐요
command-stats-member = 전적을 볼 멤버 (기본: 나)
command-replay = 끝난 게임의 다시 보기와 기보를 받아요
command-replay-game = 게임 (기본: 이 채널의 마지막 게임)
command-settings = 서버의 언어와 기본값을 정하고, 순위표를 초기화해요
command-settings-language = 공개 메시지의 언어
command-settings-clock = 한 차례의 기본 제한 시간
command-unlist = 이 서버의 순위표에서 한 사람을 빼거나 다시 올려요
command-unlist-player = 순위표에서 뺄 사람

command-table-start = 이 채널에 대기실을 열어요
command-table-start-computers = 함께할 컴퓨터 수
command-table-start-difficulty = 컴퓨터 난이도 (기본: 보통)
command-table-start-clock = 한 차례의 제한 시간 (기본: 서버 설정 또는 5분)
command-table-start-thread = 채널이 붐비지 않게 새 스레드에서 플레이해요
command-table-join = 게임에 참가하거나 내 자리로 돌아와요
command-table-leave = 게임에서 나가요. 진행 중이면 컴퓨터가 이어서 플레이해요
command-table-begin = 게임을 시작해요 (방장 전용)
command-table-board = 게임판을 채널 맨 아래에 다시 띄워요
command-table-hand = 내 비밀 카드를 확인해요 (나에게만 보여요)
command-table-log = 이 게임의 진행 기록을 확인해요 (나에게만 보여요)
command-table-rules = 게임 방법을 봐요
command-table-stop = 게임을 일찍 끝내자고 투표해요
command-table-kick = 플레이어를 내보내요 (대기실 방장 또는 게임에 참가하지 않은 관리자 전용)
command-table-kick-member = 내보낼 멤버

choice-clock-30 = 30초
choice-clock-90 = 90초
choice-clock-300 = 5분
choice-clock-86400 = 하루
choice-difficulty-easy = 쉬움
choice-difficulty-normal = 보통
choice-difficulty-hard = 어려움
choice-alerts-mention = 멘션으로 알림 받기
choice-alerts-dm = DM으로 알림 받기
choice-alerts-none = 알림 받지 않기
choice-period-all = 전체 기간
choice-period-season = 이번 시즌
choice-period-30d = 최근 30일
choice-language-auto = 게임을 연 사람의 언어

## Help

help-title = 🏁 Paddock
help-lead = 게임을 고르면 이 채널에 대기실이 열려요. 친구와 해도, 컴퓨터와 해도 좋아요.
help-dm = 게임은 서버에서 해요. 봇을 서버에 초대한 뒤, 서버 채널에서 `/help` 명령어로 시작해 보세요.
help-players = { $least }~{ $most }명
help-more =
    💡 실력 키우기: **힌트**, **복기**, `/puzzle`
    🏆 겨루기: `/tournament start`, `/leaderboard`, `/halloffame`
    -# 게임에서 나가려면 { $leave } 명령어를 쓰세요. `board`, `hand`, `log`, `stop`도 같은 식이에요.
    -# 그 밖의 명령어: `/games` `/stats` `/replay` `/settings` `/privacy`
help-unofficial = 비공식 봇이에요.
help-designer = { $game } 디자이너: { $name }.
button-play-game = { $game } 하기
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
lobby-options = 설정 바꾸기 (방장 전용)
lobby-to-thread = 스레드로 옮기기
setting-clock = 제한 시간: { $value }
setting-difficulty = 난이도: { $value }
about-thread = 참가자는 그대로 두고, 이 채널은 조용하게 유지해요.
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
button-show-board = 게임판 보기
button-replace = 끝내고 새로 열기
offer-replace =
    이 채널의 게임은 일시 정지 상태예요. 끝내고 새 게임을 열 수 있어요.
    -# 두 명 이상이 플레이한 게임은 컴퓨터가 마무리하고 결과에 반영돼요.
opened = { $channel } 채널에 게임을 열었어요.
opening-thread = { $name } 님이 { $game } 게임을 열었어요.
board-just-posted = 게임판을 방금 다시 올렸어요. 아래 버튼으로 이동하세요.
button-to-board = 게임판으로 가기
opened-thread = { $name } 님이 { $game } 게임을 열었어요. { $channel } 스레드에서 참가하세요.
add-me-to-thread = 비공개 스레드예요. 여기서 봇을 한 번 멘션해 초대해야 정산과 결과를 올릴 수 있어요.
joined = 참가했어요.
welcome-back = 어서 오세요. 자리로 돌아왔어요.
left = 게임에서 나왔어요.
left-game = 이제 컴퓨터가 대신 플레이해요. `/{ $game } join` 명령어로 돌아올 수 있어요. 돌아오지 않으면 계속 플레이한 사람들보다 낮은 순위가 돼요.
begun = 게임을 시작했어요.
kicked = 게임에서 내보냈어요.
voted = 게임 중단에 투표했어요. 내 차례에 플레이하면 투표는 취소돼요.
voted-to-play-out = 게임 중단에 투표했어요. 내 차례에 플레이하면 투표는 취소돼요. 기권한 사람이 있어서, 중단하면 컴퓨터가 마무리하고 결과에 반영돼요.
stopped = 결과 없이 게임을 끝냈어요.
playing-out = 컴퓨터가 게임을 마무리하고 있어요. 결과는 그대로 반영돼요.
done = 완료했어요.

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
button-to-table = 게임 채널로 가기
hand-none = 이 게임에는 비밀 카드가 없어요. 모든 정보가 게임판에 있어요.
hand-where = 게임 채널: { $channel }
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

button-log = 기록
button-earlier = 이전
button-later = 다음
log-since = __내 지난 차례부터__

## A person's tables

games-title = 📋 내 게임
games-none = 참가 중인 게임이 없어요. 서버에서 `/help` 명령어로 시작해 보세요.
games-your-turn = ▶️ **내 차례예요**
games-away = 💤 **자리 비움** 상태라 컴퓨터가 대신 플레이해요
games-lobby = -# 대기실 { $taken }/{ $most }
games-lobby-full = ▶️ **시작** 버튼을 누르세요 ({ $taken }/{ $most })
games-closes = { $time } 닫힘
games-alerts = 내 차례 알림
about-alerts-mention = 게임 채널에서 멘션해요. 플레이하고 나면 알림은 사라져요.
about-alerts-dm = 내 카드나 게임판 링크를 보내 드려요. DM 받기도 함께 켜져요.
about-alerts-none = 내 차례는 직접 확인해요.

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
standings-gone = 지금은 이 서버에 없음
rated = 랭킹전
rated-provisional = 랭킹전 · 물음표가 붙은 레이팅은 아직 임시예요.
practice-too-few-people = 연습 게임: 랭킹전은 사람이 두 명 이상이어야 해요.
practice-too-few-own-moves = 연습 게임: 직접 플레이한 사람이 두 명 미만이에요.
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
season-name = { $year }년 { $quarter }분기
season-ends = { $season } 시즌 종료: { $time }
unlisted = { $name } 님을 이 서버의 순위표에서 뺐어요. 함께한 게임은 다른 사람의 기록에 그대로 반영돼요.
relisted = { $name } 님을 순위표에 다시 올렸어요.
button-relist = 다시 올리기
stats-title = 📈 전적
stats-none = 아직 끝낸 게임이 없어요.
stats-rating = 레이팅 **{ $rating }**
stats-best = 최고 기록: { $score }
stats-form = 최근 순위 (오른쪽이 최신): { $places }
stats-practice = 연습 게임: { $games }전 { $wins }승
stats-rivalry = 상대 전적(내 기준): { $ahead }승 { $level }무 { $behind }패
stats-tournaments-won = 🏆 토너먼트 우승 { $count }회 (최근: { $date })
stats-season = 이번 시즌: **{ $rating }**, { $rank }위
stats-seasons-won = 🏆 시즌 우승: { $seasons }
fame-title = 명예의 전당
fame-season = **{ $season } 시즌**
fame-tournaments = **토너먼트**
fame-tournament = -# { $date } · { $people }명 참가
fame-empty = 아직 아무도 없어요.
fame-next = -# { $time }에 이번 시즌이 끝나면 1위가 여기에 올라요.
fame-and-more = { $some } 외 { $more }

## Settings

settings-title = ⚙️ 서버 설정
settings-body =
    공개 메시지: **{ $language }**
    기본 제한 시간: **{ $clock }**
settings-from-now = -# 지금부터 여는 게임에 적용돼요.
settings-options = 게임별 기본값
settings-language = 공개 메시지의 언어
settings-clock = 기본 제한 시간
button-reset = 순위표 초기화
button-reset-confirm = 네, 초기화할게요
settings-reset-warning = 이 서버의 모든 레이팅, 승수, 전적을 이번 시즌 기록까지 지우며, 되돌릴 수 없어요. 다시 보기와 명예의 전당은 남아요.
settings-reset-done = 순위표를 초기화했어요.

## Privacy

privacy-title = 🔒 내 정보
privacy-body =
    플레이하면 Paddock은 다음 정보를 저장해요.
    - Discord ID와 표시 이름: 내 자리를 알아보고 이름을 표시하기 위해
    - 내 행동과 비밀 카드: 봇이 다시 켜져도 게임을 이어 가고, 다시 보기를 만들기 위해
    - 서버별 결과, 레이팅, 정확도, 우승 기록
    - 마지막 퍼즐 답과 연속 정답 기록
    - 내 언어와 DM 및 알림 설정

    채팅 내용은 읽지 않아요. 서버에서 Paddock을 내보내면 30일 뒤에 그 서버의 정보를 지워요. 봇 운영자가 만든 백업에는 그때의 정보가 남아요.
privacy-dms-on = DM 받기가 **켜져** 있어요. 비밀 카드를 DM으로 보내 드려요.
privacy-dms-off = DM 받기가 **꺼져** 있어요. 내 카드는 🃏 버튼으로 볼 수 있어요.
button-privacy-copy = 사본 받기
button-privacy-on = DM 켜기
button-privacy-off = DM 끄기
button-privacy-erase = 내 정보 지우기
button-erase-confirm = 네, 모두 지울게요
privacy-copy-note = Paddock에 저장된 내 정보예요. 끝난 게임에서 한 행동은 `/replay` 명령어로 받는 기보에 있어요.
privacy-erase-warning = 내 ID, 이름, 레이팅, 전적을 **모든 서버**에서 지우며, 되돌릴 수 없어요. 진행 중인 게임에서는 나간 것으로 처리돼요. Discord에 이미 올라간 메시지는 남아요.
privacy-erased = 내 정보를 모두 지웠어요.
privacy-hidden = 이제 아무도 내 데이터를 볼 수 없지만, 디스크에서 완전히 지우지는 못했어요. 봇이 다시 시작할 때 마저 지울게요. 봇 운영자에게 알려 주세요.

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
refusal-table-here = 이 채널에는 이미 게임이 있어요. 그 게임에 참가하거나, 다른 채널이나 `thread: True` 옵션으로 새로 여세요.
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
refusal-onlooker = 지금은 관전 중이에요. 다음 판에 참가하거나 `/{ $game } start thread: True` 명령어로 새 게임을 여세요.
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
refusal-no-threads = 여기서는 스레드를 만들 수 없어요. 일반 채팅 채널에서 하거나 `thread` 옵션을 빼 주세요.
refusal-cannot-attach = 여기서는 파일을 보낼 수 없어요. 봇에게 **파일 첨부** 권한이 없거나 Discord가 이 서버의 업로드를 제한하고 있어요. 관리자에게 요청하거나 다른 곳에서 해 보세요.
refusal-no-replay = 이 채널에서 끝난 게임이 아직 없어요. `game` 옵션으로 다른 채널의 게임을 고를 수 있어요.
refusal-no-such-replay = 그 게임을 찾을 수 없어요. `/replay` 명령어를 입력하고 목록에서 골라 주세요.
refusal-did-not-play = 이 게임에 참가했던 사람만 쓸 수 있어요. `/{ $game } start` 명령어로 새 게임을 열어 보세요.
refusal-not-manager = 설정은 서버 관리 권한이 있어야 바꿀 수 있어요. 관리자에게 부탁해 보세요.
refusal-own-table = 본인이나 데이터를 지운 관리자가 참가한 게임과 토너먼트에서는 관리자 권한을 쓸 수 없어요.
refusal-not-in-server = 이 게임이 열린 서버의 멤버가 아니어서 컴퓨터가 대신 플레이해요.
refusal-may-not-unlist = 메시지 관리 권한이 있어야 할 수 있어요. 관리자에게 부탁해 보세요.
refusal-no-such-player = 누구인지 알 수 없어요. `/unlist`를 입력하고 목록에서 골라 주세요.
refusal-not-invited = 이 서버에는 명령어만 설치되어 있고 봇은 초대되지 않아서 메시지를 올릴 수 없어요. 서버 관리자가 이 링크로 초대할 수 있어요: <{ $link }>
refusal-too-many-threads = 스레드는 한 시간에 { $most }개까지 열 수 있어요. 이미 연 스레드에서 플레이하거나 `thread` 옵션을 빼 주세요.
refusal-disk-full = 저장하지 못해서 아무것도 바뀌지 않았어요. 봇의 디스크가 가득 찼을 수 있으니 운영자에게 알린 뒤 다시 해 보세요.
refusal-database-locked = 저장하지 못해서 아무것도 바뀌지 않았어요. 다른 프로그램이 봇의 데이터베이스를 잠그고 있어요. 잠시 뒤 다시 해 보고, 계속되면 운영자에게 알려 주세요.
