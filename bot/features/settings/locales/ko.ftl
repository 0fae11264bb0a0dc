## Commands

command-privacy = 저장된 내 정보를 확인·다운로드·삭제하고, DM 수신을 설정해요
command-settings = 서버의 언어, 시간대, 클럽 채널, 기본값을 정하고, 순위표를 초기화해요
command-settings-language = 공개 메시지의 언어
command-settings-clock = 한 차례의 기본 제한 시간
command-settings-timezone = 토너먼트 시각과 퍼즐이 바뀌는 자정의 기준: 도시 이름을 입력하세요 (기본: UTC)
command-settings-channel = 오늘의 퍼즐과 시즌 결과를 올릴 채널
choice-language-auto = 게임을 연 사람의 언어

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

settings-timezone = 시간대: **{ $zone }**
settings-club = 클럽 채널: { $channel }
settings-no-club =
    클럽 채널: **없음**
    -# 정해 두면 오늘의 퍼즐과 시즌 결과를 그 채널에 올려요.
button-club-here = 이 채널에 올리기
button-club-quiet = 그만 올리기
club-gone = ⚠️ 클럽 채널이 삭제돼서 오늘의 퍼즐과 시즌 결과를 올릴 수 없어요. `/settings channel` 명령어로 다른 채널을 정해 주세요.
club-lacking = ⚠️ 클럽 채널 { $channel }에 글을 올리려면 봇에게 **{ $permissions }** 권한이 있어야 해요.
club-refused = ⚠️ 클럽 채널 { $channel }에 올리려던 글을 Discord가 거부했어요. 그 채널에서 `/checkup` 명령어로 점검해 보세요.
refusal-no-such-zone = 알 수 없는 시간대예요. `서울`이나 `New York`처럼 가까운 대도시를 입력하고 목록에서 골라 주세요.
refusal-not-a-club-channel = 그 채널에는 올릴 수 없어요. 봇에게 채널 보기, 메시지 보내기, 링크 첨부 권한이 있는 채팅 채널을 골라 주세요.

## Other names that people type for a time zone, with commas between

zone-UTC = 협정 세계시, 세계 표준시
zone-Seoul = 서울, 한국, 대한민국
zone-Tokyo = 도쿄, 일본
zone-Shanghai = 상하이, 베이징, 중국
zone-Singapore = 싱가포르
zone-Kolkata = 인도, 델리
zone-London = 런던, 영국
zone-Paris = 파리, 프랑스
zone-Berlin = 베를린, 독일
zone-New_York = 뉴욕, 미국 동부
zone-Chicago = 시카고, 미국 중부
zone-Denver = 덴버
zone-Los_Angeles = 로스앤젤레스, 미국 서부
zone-Sao_Paulo = 상파울루
zone-Sydney = 시드니

## Privacy

privacy-title = 🔒 내 정보
privacy-body =
    플레이하면 Paddock은 다음 정보를 저장해요.
    - Discord ID와 표시 이름: 내 자리를 알아보고 이름을 표시하기 위해
    - 내 행동과 비밀 카드: 봇이 다시 켜져도 게임을 이어 가고, 다시 보기를 만들기 위해
    - 서버별 결과, 레이팅, 정확도, 우승 기록과 DM에서 한 게임
    - 최근 퍼즐 답 4개와 연속 정답 기록
    - 내가 참가하거나 연 토너먼트, 내가 정한 클럽 채널
    - 내 언어, 해 본 게임, DM 및 알림 설정, 서버별 모집 알림 설정

    채팅 내용은 읽지 않아요. 서버에서 Paddock을 내보내면 30일 뒤에 그 서버의 정보를 지워요. 봇 운영자가 만든 백업에는 그때의 정보가 남아요.
privacy-dms-on = DM 받기가 **켜져** 있어요. 비밀 카드를 DM으로 보내 드려요.
privacy-dms-off = DM 받기가 **꺼져** 있어요. 내 카드는 🃏 버튼으로 볼 수 있어요.
button-privacy-copy = 사본 받기
button-privacy-on = DM 켜기
button-privacy-off = DM 끄기
button-privacy-erase = 내 정보 지우기
button-erase-confirm = 네, 모두 지울게요
privacy-copy-note = Paddock에 저장된 내 정보예요.
privacy-erase-warning = 내 ID, 이름, 레이팅, 전적을 **모든 서버**에서 지우며, 되돌릴 수 없어요. 진행 중인 게임에서는 나간 것으로 처리돼요. Discord에 이미 올라간 메시지는 남아요.
privacy-erased = 내 정보를 모두 지웠어요.
privacy-hidden = 이제 아무도 내 데이터를 볼 수 없지만, 디스크에서 완전히 지우지는 못했어요. 봇이 다시 시작할 때 마저 지울게요. 봇 운영자에게 알려 주세요.

command-checkup = 이 채널에서 게임이 잘 되는지 점검하고, 고칠 곳을 알려 줘요
checkup-under-way = 🩺 점검 중이에요. 이 메시지는 곧 지워져요.
checkup-permissions = 권한
checkup-token = 응답의 그림 바꾸기
checkup-post = 이 채널에 메시지 보내기
checkup-events = 새 메시지 소식 받기
checkup-nonce = 다시 보내도 한 번만 올리기
checkup-picture = 채널의 그림 바꾸기
checkup-gif = GIF 올리기
checkup-thread = 스레드 열기
checkup-dm = DM 보내기
checkup-members = 멤버 조회
checkup-not-tried = 여기서는 점검하지 못했어요.
checkup-remedy-grant = 이 채널에서 봇에게 { $permissions } 권한을 주세요.
checkup-remedy-permission = 이 채널에서 봇에게 없는 권한을 주세요.
checkup-remedy-uploads = Discord가 이 서버의 업로드를 제한했어요. 풀릴 때까지 게임은 그림 없이 계속돼요.
checkup-remedy-quarantine = Discord가 이 봇을 격리했어요. 봇 운영자가 <https://dis.gd/app-quarantine> 에서 이의를 제기할 수 있어요.
checkup-remedy-dms = 이 서버의 개인정보 보호 설정에서 DM을 허용하고, 1분 뒤에 다시 해 보세요.
checkup-remedy-wait = Discord가 느리거나 바빠요. 5분 뒤에 다시 해 보고, 그래도 안 되면 봇 운영자에게 로그 확인을 부탁하세요.
checkup-remedy-report = Discord가 예상과 다르게 동작했어요. 이 내용을 버그 신고에 붙여 넣어 주세요.
checkup-left-behind = ⚠️ 점검 메시지를 다 지우지 못했어요. 직접 지워도 괜찮아요.
permission-attach_files = 파일 첨부
permission-read_message_history = 메시지 기록 보기
