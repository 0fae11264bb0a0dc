## Tournaments

command-tournament = 4~128명이 테이블별 스레드에서 겨루는 토너먼트예요
command-tournament-start = 이 채널에 토너먼트를 열어요
command-tournament-start-game = 플레이할 게임
command-tournament-start-rounds = 라운드 수 (기본: 3)
command-tournament-join = 토너먼트에 참가하거나 복귀해요
command-tournament-leave = 토너먼트와 테이블에서 나가요. 승점은 남지만 우승은 할 수 없어요
command-tournament-begin = 첫 라운드를 시작해요 (주최자 전용)
command-tournament-standings = 모두의 승점과 내 테이블을 봐요
command-tournament-stop = 우승자 없이 토너먼트를 끝내거나, 끝내자고 투표해요
command-tournament-kick = 참가자를 토너먼트에서 내보내요 (플레이하지 않는 주최자·관리자 전용)
command-tournament-kick-member = 내보낼 사람

tournament-title = 🏆 { $game } 토너먼트
tournament-entered = 참가자: **{ $count }명**
tournament-round = **{ $round }/{ $rounds } 라운드** · 끝난 테이블 { $done }/{ $tables }
tournament-round-over = **{ $round }/{ $rounds } 라운드**가 끝났어요.
tournament-next-round = ⏳ 다음 라운드 시작: { $time }
tournament-opening = ⏳ 테이블을 여는 중이에요…
tournament-blocked = ⚠️ Discord에서 테이블 스레드를 열 수 없어요. 하루 동안 계속 시도할게요.
tournament-blocked-lacking = ⚠️ 봇에게 **{ $permissions }** 권한이 있어야 테이블을 열 수 있어요. 하루 동안 기다릴게요.
tournament-more = 외 { $count }명
tournament-sign-up = 함께하려면 **참가** 버튼을 누르세요. 모두 모이면 { $name } 님이 **시작** 버튼을 눌러요. 인원은 { $least }~{ $most }명이에요.
tournament-sign-up-by-vote = 함께하려면 **참가** 버튼을 누르세요. 과반수가 **시작** 버튼을 누르면 시작해요. 인원은 { $least }~{ $most }명이에요.
tournament-still-open = 지금 **참가**하면 다음 라운드부터 함께해요.
tournament-withdrawn =
    💤 기권: { $names }
    -# **참가** 버튼으로 복귀할 수 있어요.
tournament-votes-begin = ▶️ 시작 투표: 필요한 { $needed }표 중 { $votes }표
tournament-votes-stop = 🛑 중단 투표: 필요한 { $needed }표 중 { $votes }표
tournament-rounds = 총 { $rounds }라운드
tournament-scoring = 승점은 테이블 1등 { $first }점부터 꼴등 0점까지예요. 동점이면 승수, 그다음 테이블 총점 중 내 점수의 비율(득점 비중) 순으로 정해요.
tournament-table = { $round }라운드 · { $table }번 테이블
tournament-points = { $points }점
tournament-wins = { $wins }승
tournament-own-round = 내 { $round }라운드: +{ $points }점
tournament-earned = 🏆 토너먼트 승점
tournament-basis-played_out = 중단된 게임은 컴퓨터가 마무리해서 승점에만 반영했어요.
tournament-basis-unplayed = 게임이 진행되지 않아서, 자리에 남은 사람끼리 비긴 것으로 계산했어요.
tournament-sleepers = 💤 기권 상태예요. `/tournament join` 명령어로 복귀할 수 있어요.
tournament-more-to-come = 다음 라운드가 열리면 불러 드릴게요.
button-to-tournament = 토너먼트로 가기
tournament-you-are-out = 지금은 기권 상태예요. **참가** 버튼으로 복귀할 수 있어요.
tournament-final-title = 🏆 { $game } 토너먼트 · 최종 순위
tournament-winners = { $count ->
    [1] 🎉 토너먼트 우승: { $names }
   *[other] 🎉 토너먼트 공동 우승: { $names }
}
tournament-no-winner = 실제로 진행된 게임에서 앞선 사람이 없어서 우승자가 없어요.
tournament-finished = 🏁 토너먼트가 끝났어요.
tournament-stopped = 🛑 토너먼트가 우승자 없이 중단됐어요.
tournament-games-go-on = 진행 중인 게임은 일반 게임으로 계속돼요.
tournament-expired = 💤 오랫동안 진행되지 않아 토너먼트를 닫았어요. `/tournament start` 명령어로 새로 열 수 있어요.
tournament-gone = 채널이 없어져서 토너먼트를 닫았어요.
button-tournament-join = 참가
button-tournament-leave = 나가기
button-tournament-begin = 시작
button-tournament-standings = 순위
button-tournament-stop = 중단
button-tournament-confirm = 네, 중단할게요

tournament-started = 토너먼트를 열었어요. 직접 플레이하려면 토너먼트 메시지의 **참가** 버튼을 누르세요.
tournament-no-pictures = 이 채널에서 봇에게 **파일 첨부** 권한이 없어서 게임판과 시상대 그림은 보여 드릴 수 없어요.
tournament-joined = 참가했어요. { $round }라운드가 열리면 테이블로 불러 드릴게요.
tournament-left = 토너먼트에서 나왔어요.
tournament-begun = 토너먼트를 시작했어요. 테이블마다 플레이어를 부를게요.
tournament-voted = 투표했어요.
tournament-stop-warning = 토너먼트 전체가 우승자 없이 끝나요. 중단할까요?
tournament-time-limit = { $days ->
    [0] 게임당 { $minutes }분
   *[other] 게임당 { $days }일
}
tournament-rejoined = 복귀했어요. 테이블에서 `join` 명령어를 쓰면 자리로 돌아가요.
tournament-seat-left = 컴퓨터가 대신 플레이해요. 이번 게임을 마치려면 { $channel }에서 `/{ $game } join` 명령어를 쓰세요.
tournament-kicked = 토너먼트에서 내보냈어요. 다시 참가할 수 없어요.
tournament-only-those-in = 우승은 끝까지 남았고, 실제로 진행된 게임에서 승점을 얻은 사람만 할 수 있어요.
tournament-news-withdrawn = 💤 한 번도 플레이하지 않아서 { $game } 토너먼트에서 기권 처리됐어요. `/tournament join` 명령어로 복귀할 수 있어요.
tournament-news-won = 🏆 { $game } 토너먼트에서 우승했어요!

refusal-no-tournament = 이 채널에는 토너먼트가 없어요. `/tournament start` 명령어로 열 수 있어요.
refusal-tournament-here = 이 채널에는 이미 토너먼트가 있어요. `/tournament join` 또는 `/tournament stop` 명령어를 쓰거나, 다른 채널에서 여세요.
refusal-tournament-over = 이미 끝난 토너먼트예요. `/tournament start` 명령어로 새로 열 수 있어요.
refusal-tournament-full = 정원 { $most }명이 다 찼어요.
refusal-tournament-begun = 토너먼트가 이미 시작됐어요. `/tournament standings` 명령어로 순위를 볼 수 있어요.
refusal-tournament-needs-threads = 테이블마다 스레드를 열어야 해서, 토너먼트는 일반 채팅 채널에서만 열 수 있어요.
refusal-other-games-option = `{ $option }` 옵션은 { $name } 전용이에요. 옵션을 빼거나 그 게임을 고르세요.
refusal-already-entered = 이미 참가했어요. `/tournament standings` 명령어로 순위를 볼 수 있어요.
refusal-not-entered = 이 토너먼트에 참가하고 있지 않아요. **참가** 버튼을 누르면 참가할 수 있어요.
refusal-entries-closed = 라운드가 절반 이상 진행돼서 새로 참가할 수 없어요. 관전은 어느 테이블에서나 할 수 있어요.
refusal-no-round-left = 마지막 라운드가 시작돼서 참가할 라운드가 없어요.
refusal-too-few-entrants = { $least }명 이상이어야 시작할 수 있어요. 지금은 { $now }명이에요.
refusal-not-organiser = 시작은 주최자나 관리자가 해요. 주최자가 계속 자리에 없으면 { $minutes }분 뒤부터 참가자들이 투표로 시작할 수 있어요.
refusal-not-yours-to-stop = 토너먼트는 이번 라운드의 플레이어나, 플레이하지 않은 주최자 또는 관리자만 중단할 수 있어요.
refusal-not-yours-to-kick = 이 토너먼트에서 플레이하지 않은 주최자나 관리자만 참가자를 내보낼 수 있어요.
refusal-no-such-entrant = 이 토너먼트에 참가한 사람이 아니에요.
refusal-barred = 이 토너먼트에서 내보내졌어요. 다음 토너먼트에는 참가할 수 있어요.

## A time, a name and a final

command-tournament-start-name = 토너먼트 이름 (예: 금요 컵)
command-tournament-start-when = 자동으로 시작할 시각: 금요일 20:00, 3월 5일 오후 8시, 2시간 후
command-tournament-start-repeat = 매주 열어서 리그로 진행해요 (when 필요)
command-tournament-start-final = 마지막에 상위 4명이 결승으로 시상대 순위를 정해요
command-tournament-move = 토너먼트 시각을 바꿔요 (주최자·관리자 전용)
command-tournament-move-when = 새 시각: 금요일 20:00, 3월 5일 오후 8시, 2시간 후
command-tournament-move-repeat = 앞으로 매주 이 시각에 열어요
choice-repeat-weekly = 매주

tournament-begins = 🗓️ 시작: { $time }
tournament-zone = -# 내 시간대로 표시돼요. 이 서버의 시간대: `{ $zone }`
tournament-no-zone = -# 내 시간대로 표시돼요. `/settings timezone` 명령어로 정하기 전까지 이 서버는 { $zone } 기준이에요. 시각은 `/tournament move` 명령어로 바꿀 수 있어요.
tournament-moved-once = 다음 주부터는 원래 시각에 열려요. 매주 바꾸려면 `repeat` 옵션을 더하세요.
tournament-weekly = 🔁 매주 열려요
tournament-sign-up-timed = 함께하려면 **참가** 버튼을 누르세요. { $time }에 체크인하도록 불러 드려요. 인원은 { $least }~{ $most }명이에요.
tournament-sign-up-called = 함께하려면 **체크인** 버튼을 누르세요. 체크인한 사람끼리 시작해요. 인원은 { $least }~{ $most }명이에요.
tournament-checked-in = 체크인: **{ $entered }명 중 { $count }명**
tournament-call = { $left } 시작해요. 함께하려면 **체크인** 버튼을 누르세요.
tournament-joined-early = 참가했어요. 시작 전에 체크인하도록 불러 드릴게요. 시작: { $time }
tournament-joined-called = 체크인했어요. 시작하면 테이블로 불러 드릴게요. 시작: { $time }
tournament-deed-began = ⏩ { $name } 님이 일찍 시작했어요.
tournament-deed-moved = ✏️ { $name } 님이 시각을 바꿨어요.
tournament-deed-cancelled = 🛑 { $name } 님이 취소했어요.
tournament-too_few = 💤 체크인한 사람이 { $least }명보다 적어서 열리지 않아요.
tournament-missed = 💤 시작 시각이 한참 지나도록 봇이 꺼져 있어서 열지 못했어요. 죄송해요.
tournament-weekly-goes-on = 🔁 다음 주에 다시 열려요.
tournament-weekly-over = 이제 반복하지 않아요.
tournament-weekly-lapsed = { $nights }주 연속 인원이 모자라서 반복을 멈췄어요. `/tournament start` 명령어로 새로 열 수 있어요.
tournament-stop-weekly = 매주 열리는 토너먼트예요. 이번 주만 중단할까요, 앞으로 모두 중단할까요?
tournament-report-lacking = ⚠️ { $channel }에서 토너먼트를 진행하려면 봇에게 **{ $permissions }** 권한이 있어야 해요.
tournament-report-gone = ⚠️ 채널이 삭제돼서 토너먼트가 취소됐어요. 다른 채널에서 `/tournament start` 명령어로 새로 열 수 있어요.
button-tournament-check_in = 체크인
button-tournament-early = 지금 시작
button-tournament-skip = 이번 주만
button-tournament-for-good = 모두 중단

tournament-with-final = 결승 있음
tournament-final = 결승
tournament-final-under-way = 🏁 **결승**에서 시상대 순위를 정해요.
tournament-next-final = ⏳ 결승 시작: { $time }
tournament-final-to-come = 상위 4명은 결승으로 불러 드릴게요.
tournament-final-order = 🏁 결승 결과
tournament-key-final = 🏁 결승 순위
tournament-key-withdrew = 💤 기권
tournament-share = 득점 비중 { $share }
tournament-moves = { $moves }수 진행
sheet-tournament = 순위, 이름, 승점, 승수, 득점 비중, 결승 진출, 기권

## A league

button-league = 리그 순위
league-title = 📅 { $game } 리그
league-nights = { $nights }회 참가
league-counted = 지금까지 { $nights }회 중 각자 가장 좋은 { $counted }회를 합산해요.
league-scoring = 매회 순위에 따라 { $points }점, 나머지는 1점을 받아요. 동점이면 우승 횟수로 정해요.
sheet-league = 순위, 이름, 리그 점수, 참가 횟수, 우승 횟수

refusal-league-empty = 이번 시즌에는 이 리그에서 끝난 토너먼트가 아직 없어요.
refusal-repeat-needs-when = 반복하려면 시각이 필요해요. `when` 옵션에 `금요일 20:00`처럼 입력하세요.
refusal-not-in-charge = 주최자나 관리자만 할 수 있어요.
refusal-moved-too-often = 시각을 바꿀 때마다 참가자 모두에게 알림이 가는데, 한 시간 안에 네 번 바꿨어요. 나중에 다시 해 보세요.
refusal-too-few-checked-in = { $least }명 이상이어야 시작할 수 있어요. 지금까지 { $now }명이 체크인했어요.
refusal-too-early-to-check-in = 시각이 바뀌어서 아직 체크인할 수 없어요. 참가는 그대로이고, 때가 되면 다시 불러 드릴게요.
refusal-when-unreadable = 시각을 읽을 수 없어요. `금요일 20:00`, `3월 5일 오후 8시`, `2시간 후`처럼 입력하세요.
refusal-when-no-hour = 몇 시인지 빠졌어요. `금요일 20:00`처럼 입력하세요.
refusal-when-am-or-pm = { $hour }시가 오전인지 오후인지 알 수 없어요. `오전`이나 `오후`를 붙이거나 `08:00`, `20:00`처럼 입력하세요.
refusal-when-which-day = 어느 날인지 분명하지 않아요. `3월 5일 20:00`이나 `2027-03-05 00:00`처럼 날짜와 시각을 입력하세요.
refusal-when-clocks-change = 서머타임이 바뀌는 날이라 그 시각이 두 번 있거나 없어요. 다른 시각을 골라 주세요.
refusal-when-past = 이미 지난 시각이에요: { $time }. 다른 시각을 뜻했다면 날짜를 더하거나 `/settings timezone` 설정을 확인하세요.
refusal-when-too-far = { $days }일보다 먼 시각이에요. 더 가까운 시각을 골라 주세요.
