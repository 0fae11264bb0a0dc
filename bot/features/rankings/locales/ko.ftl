## Commands

command-leaderboard = 이 서버의 순위표를 봐요
command-leaderboard-game = 게임 (기본: 게임별 상위권)
command-leaderboard-period = 기간 (기본: 전체 기간)
command-halloffame = 이 서버의 지난 시즌과 토너먼트의 우승자와 순위를 봐요
command-stats = 이 서버에서의 레이팅과 전적을 봐요
command-stats-member = 전적을 볼 멤버 (기본: 나)
command-replay = 끝난 게임의 다시 보기와 게임 파일을 받아요
command-replay-game = 게임 (기본: 이 채널의 마지막 게임)
command-unlist = 이 서버의 순위표에서 한 사람을 빼거나 다시 올려요
command-unlist-player = 순위표에서 뺄 사람
choice-period-all = 전체 기간
choice-period-season = 이번 시즌
choice-period-30d = 최근 30일

## The end of a game

record-note = 게임 전체를 한 수씩 적은 파일이에요.

## Leaderboards

leaderboard-title = 순위표
leaderboard-key = 물음표가 붙은 임시 레이팅은 다른 레이팅보다 아래에 놓여요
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
stats-accuracy = 정확도 **{ $accuracy }**
stats-accuracy-moved = 정확도 { $before } → **{ $now }**
stats-accuracy-latest = -# 오른쪽이 최근: { $accuracies }
stats-accuracy-unjudged = -# 코치가 아직 평가하지 않은 게임 { $count }판
stats-rivalry = 상대 전적(내 기준): { $ahead }승 { $level }무 { $behind }패
stats-tournaments-won = 🏆 토너먼트 우승 { $count }회 (최근: { $date })
stats-season = 이번 시즌: **{ $rating }**, { $rank }위
stats-seasons-won = 🏆 시즌 우승: { $seasons }
stats-puzzle = 🧩 퍼즐 연속 정답 **{ $days }일** (최고 { $best }일)
season-over = { $season } 시즌 종료
season-no-winner = 레이팅 게임을 6판 이상 한 사람이 없어서 우승자가 없어요.
season-afresh = -# 새 시즌이 시작됐어요. 시즌 레이팅은 처음부터 다시 매겨요.
season-won = 🏆 { $game } { $season } 시즌에서 우승했어요!
season-empty = 이 시즌의 레이팅 기록이 없어요.
button-season-standings = 최종 순위
sheet-note = Excel이나 Google 스프레드시트에서 열 수 있는 순위표예요.
sheet-leaderboard = 게임, 순위, 이름, 레이팅, 임시, 승수, 판수
fame-open-season = 시즌 순위 보기
fame-open-tournament = 토너먼트 순위 보기
fame-title = 명예의 전당
fame-season = **{ $season } 시즌**
fame-tournaments = **토너먼트**
fame-tournament = -# { $date } · { $people }명 참가
fame-empty = 아직 아무도 없어요.
fame-next = -# { $time }에 시즌이 끝나면 레이팅 게임을 6판 이상 한 멤버 중 1위가 여기에 올라요.
fame-and-more = { $some } 외 { $more }

## Refusals: why, and what would work

refusal-no-replay = 이 채널에서 끝난 게임이 아직 없어요. `game` 옵션으로 다른 채널의 게임을 고를 수 있어요.
refusal-may-not-unlist = 메시지 관리 권한이 있어야 할 수 있어요. 관리자에게 부탁해 보세요.
refusal-no-such-player = 누구인지 알 수 없어요. `/unlist`를 입력하고 목록에서 골라 주세요.
