command-table-stop = 게임을 일찍 끝내자고 투표해요
command-table-kick = 플레이어를 내보내요 (대기실 방장 또는 게임에 참가하지 않은 관리자 전용)
command-unlist = 이 서버의 순위표에서 한 사람을 빼거나 다시 올려요
command-unlist-player = 순위표에서 뺄 사람

offer-replace =
    이 채널의 게임은 일시 정지 상태예요. 끝내고 새 게임을 열 수 있어요.
    -# 두 명 이상이 플레이한 게임은 컴퓨터가 마무리하고 결과에 반영돼요.
left-game = 이제 컴퓨터가 대신 플레이해요. `/{ $game } join` 명령어로 돌아올 수 있어요. 돌아오지 않으면 계속 플레이한 사람들보다 낮은 순위가 돼요.
voted = 게임 중단에 투표했어요. 내 차례에 플레이하면 투표는 취소돼요.
voted-to-play-out = 게임 중단에 투표했어요. 내 차례에 플레이하면 투표는 취소돼요. 기권한 사람이 있어서, 중단하면 컴퓨터가 마무리하고 결과에 반영돼요.
playing-out = 컴퓨터가 게임을 마무리하고 있어요. 결과는 그대로 반영돼요.
closed-ending = 🤖 게임을 이어 갈 수 없어 컴퓨터가 마무리하고 있어요.

standings-winners = { $count ->
    [1] 🎉 { $names } 우승!
   *[other] 🎉 { $names } 공동 우승!
}
standings-rating-short = { $rating } ({ $change })
standings-played-out = -# 🤖 게임이 일찍 끝나서 컴퓨터가 마무리했어요.
standings-quit = 기권 (끝까지 플레이한 사람보다 낮은 순위)
standings-played-for = 대부분 컴퓨터가 대신 플레이 (직접 플레이한 사람보다 낮은 순위)
standings-excused = 컴퓨터가 대신 마무리
standings-gone = 지금은 이 서버에 없음
practice-too-few-own-moves = 연습 게임: 직접 플레이한 사람이 두 명 미만이에요.

unlisted = { $name } 님을 이 서버의 순위표에서 뺐어요. 함께한 게임은 다른 사람의 기록에 그대로 반영돼요.
relisted = { $name } 님을 순위표에 다시 올렸어요.
button-relist = 다시 올리기

privacy-erase-warning = 내 ID, 이름, 레이팅, 전적을 **모든 서버**에서 지우며, 되돌릴 수 없어요. 진행 중인 게임에서는 나간 것으로 처리돼요. Discord에 이미 올라간 메시지는 남아요.

refusal-not-host = 방장만 할 수 있어요. { $due }에게 부탁해 보세요. 방장이 { $hours ->
    [1] { $minutes }분
   *[other] { $hours }시간
} 동안 아무것도 하지 않으면 참가자 누구나 할 수 있어요.
refusal-own-table = 본인이나 데이터를 지운 관리자가 참가한 게임과 토너먼트에서는 관리자 권한을 쓸 수 없어요.
refusal-not-in-server = 이 게임이 열린 서버의 멤버가 아니어서 컴퓨터가 대신 플레이해요.
refusal-not-yours-to-replace = 이 채널의 게임은 일시 정지 상태예요. { $minutes }분 뒤부터 새 게임으로 바꿀 수 있어요. 그 게임의 플레이어나 참가하지 않은 관리자는 지금 바로 바꿀 수 있어요.
refusal-may-not-unlist = 메시지 관리 권한이 있어야 할 수 있어요. 관리자에게 부탁해 보세요.
refusal-no-such-player = 누구인지 알 수 없어요. `/unlist`를 입력하고 목록에서 골라 주세요.

privacy-hidden = 이제 아무도 내 데이터를 볼 수 없지만, 디스크에서 완전히 지우지는 못했어요. 봇이 다시 시작할 때 마저 지울게요. 봇 운영자에게 알려 주세요.

command-halloffame = 이 서버의 지난 시즌과 토너먼트 우승자를 봐요
choice-period-season = 이번 시즌
season-name = { $year }년 { $quarter }분기
season-ends = { $season } 시즌 종료: { $time }
fame-title = 명예의 전당
fame-season = **{ $season } 시즌**
fame-tournaments = **토너먼트**
fame-tournament = -# { $date } · { $people }명 참가
stats-tournaments-won = 🏆 토너먼트 우승 { $count }회 (최근: { $date })
fame-empty = 아직 아무도 없어요.
fame-next = -# { $time }에 이번 시즌이 끝나면 1위가 여기에 올라요.
fame-and-more = { $some } 외 { $more }
stats-season = 이번 시즌: **{ $rating }**, { $rank }위
stats-seasons-won = 🏆 시즌 우승: { $seasons }
settings-reset-warning = 이 서버의 모든 레이팅, 승수, 전적을 이번 시즌 기록까지 지우며, 되돌릴 수 없어요. 다시 보기와 명예의 전당은 남아요.

privacy-body =
    플레이하면 Paddock은 다음 정보를 저장해요.
    - Discord ID와 표시 이름: 내 자리를 알아보고 이름을 표시하기 위해
    - 내 행동과 비밀 카드: 봇이 다시 켜져도 게임을 잇고, 다시 보기를 만들기 위해
    - 서버별 결과, 레이팅, 정확도, 우승 기록
    - 마지막 퍼즐 답과 연속 정답 기록
    - 내 언어와 DM 및 알림 설정

    채팅 내용은 읽지 않아요. 서버에서 Paddock을 내보내면 30일 뒤에 그 서버의 정보를 지워요. 봇 운영자가 만든 백업에는 그때의 정보가 남아요.
