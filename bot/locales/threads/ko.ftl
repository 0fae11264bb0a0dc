thread-is-late = 테이블은 저장했지만 Discord가 아직 스레드를 열지 않았어요. 보통 5분 안에 이 채널에 나타나요.
