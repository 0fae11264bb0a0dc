## Commands

command-help = Paddock 소개를 보고 바로 게임을 시작해요
command-games = 내 게임과 열린 대기실을 보고, 알림을 설정해요
command-games-alerts = 내 차례를 알려 줄 방법 (모든 게임에 적용)
command-table-start = 이 채널에 대기실을 열어요. DM에서는 컴퓨터와 바로 시작해요
command-table-start-computers = 함께할 컴퓨터 수
command-table-start-difficulty = 컴퓨터 난이도 (기본: 보통)
command-table-start-clock = 한 차례의 제한 시간 (기본: 서버 설정 또는 5분)
command-table-start-thread = 채널이 붐비지 않게 새 스레드에서 플레이해요
command-table-join = 게임에 참가하거나 내 자리로 돌아와요
command-table-leave = 게임에서 나가요. 진행 중이면 컴퓨터가 이어서 플레이해요
command-table-begin = 게임을 시작해요 (방장 전용)
command-table-board = 게임판을 채널 맨 아래에 다시 띄워요
command-table-hand = 내 비밀 카드를 확인해요 (나에게만 보여요)
command-table-log = 이 게임의 진행 내역을 확인해요 (나에게만 보여요)
command-table-rules = 게임 방법을 봐요
command-table-stop = 게임을 일찍 끝내자고 투표해요
command-table-kick = 플레이어를 내보내요 (대기실 방장 또는 게임에 참가하지 않은 관리자 전용)
command-table-kick-member = 내보낼 멤버
choice-alerts-mention = 멘션으로 알림 받기
choice-alerts-dm = DM으로 알림 받기
choice-alerts-none = 알림 받지 않기

## Help

help-title = 🏁 Paddock
help-lead = 컴퓨터와 바로 시작하거나, 친구들이 참가할 대기실을 이 채널에 열어 보세요.
help-dm = 여기서 컴퓨터와 바로 할 수 있어요. 친구와 하려면 봇을 서버에 초대한 뒤 서버에서 `/help` 명령어를 입력하세요.
help-not-invited = 이 서버에는 봇이 초대되지 않았어요. 봇을 초대한 뒤 `/help` 명령어를 다시 입력하세요.
help-players = { $least }~{ $most }명
help-more =
    💡 실력 키우기: **힌트**, **복기**, `/puzzle`
    🏆 겨루기: `/tournament start`, `/leaderboard`, `/halloffame`
    🗓️ 매주 모임: `/tournament start when`
    🧩 매일 퍼즐 게시: `/settings channel`
    -# 게임에서 나가려면 { $leave } 명령어를 쓰세요. `board`, `hand`, `log`, `stop`도 같은 식이에요.
    -# 그 밖의 명령어: `/games` `/stats` `/replay` `/settings` `/checkup` `/privacy`
help-unofficial = 비공식 봇이에요.
help-designer = { $game } 디자이너: { $name }.

## The lobby

offer-replace =
    이 채널의 게임은 일시 정지 상태예요. 끝내고 새 게임을 열 수 있어요.
    -# 두 명 이상이 플레이한 게임은 컴퓨터가 마무리하고 결과에 반영돼요.
opened = { $channel } 채널에 게임을 열었어요.
offer-replace-in-dm = 여기에 이미 진행 중인 게임이 있어요. 끝내고 새 게임을 시작할 수 있어요.
offer-thread = 이 채널에는 이미 게임이 있어요. 스레드에서 새로 시작할 수 있어요.
opening-practice = { $name } 님이 컴퓨터와 { $game } 게임을 해요.
opened-practice = { $name } 님이 컴퓨터와 { $game } 게임을 해요. 게임판은 { $channel } 스레드에 있어요.
nobody-to-call = 지금은 부를 사람이 없어요. 이 채널을 볼 수 있는 사람은 누구나 `/games`에서 모집 알림을 켤 수 있어요.
called = { $count }명에게 알릴게요.
opening-thread = { $name } 님이 { $game } 게임을 열었어요.
board-just-posted = 게임판을 방금 다시 올렸어요. 아래 버튼으로 이동하세요.
opened-thread = { $name } 님이 { $game } 게임을 열었어요. { $channel } 스레드에서 참가하세요.
thread-is-late = 게임은 저장했지만 Discord가 아직 스레드를 열지 않았어요. 보통 5분 안에 이 채널에 나타나요.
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

## A person's tables

games-title = 📋 내 게임
games-none = 참가 중인 게임이 없어요. `/help` 명령어로 시작해 보세요.
games-your-turn = ▶️ **내 차례예요**
games-away = 💤 **자리 비움** 상태라 컴퓨터가 대신 플레이해요
games-lobby = -# 대기실 { $taken }/{ $most }
games-lobby-full = ▶️ **시작** 버튼을 누르세요 ({ $taken }/{ $most })
games-closes = { $time } 닫힘
games-alerts = 내 차례 알림
games-open = __참가할 수 있는 게임__
games-calls = 이 서버의 모집 알림
calls-none = 모집 알림 받지 않기
calls-game = { $game } 모집 알림 받기
calls-all = 모든 게임의 모집 알림 받기
calls-about = 이 서버의 방장이 사람을 부르면 알려 드려요. 차례 알림을 끄면 오지 않아요.
about-alerts-mention = 게임 채널에서 멘션해요. 플레이하고 나면 알림은 사라져요.
about-alerts-dm = DM에서 게임 전체를 플레이할 수 있어요. DM 받기도 함께 켜져요.
about-alerts-none = 내 차례는 직접 확인해요.

## Refusals: why, and what would work

refusal-no-threads = 여기서는 스레드를 만들 수 없어요. 일반 채팅 채널에서 하거나 `thread` 옵션을 빼 주세요.
refusal-too-many-threads = 스레드는 한 시간에 { $most }개까지 열 수 있어요. 이미 연 스레드에서 플레이하거나 `thread` 옵션을 빼 주세요.
