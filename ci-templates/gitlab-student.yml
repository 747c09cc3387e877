# Checks a student's work on each push, on the visible cases alone.
# Put it in the starter repository as .gitlab-ci.yml.
#
# A student can change this file, so it uses no secret and nothing but the kit, and its result is
# never their mark. Never give a student's project a token that can read the course's.
variables:
  # SETTING: where anyone can download the file that `make kit` wrote.
  KIT_URL: CHANGE-ME
  # SETTING: the job fails below this many of the visible marks. With 0 it only reports.
  MIN_SCORE: '0'

check:
  image: debian:12
  timeout: 20 minutes
  cache:
    key: cgrade-debian-12
    paths: [.cgrade/build-*]
    when: always
  script:
    - |
      [ "$KIT_URL" != CHANGE-ME ] || { echo 'Set KIT_URL in .gitlab-ci.yml.'; exit 2; }
    - apt-get update && apt-get install -y --no-install-recommends ca-certificates curl git make
    - mkdir -p .cgrade/kit
    - curl --fail --silent --show-error --location --retry 3 --output .cgrade/kit.tar.gz "$KIT_URL"
    - tar -xzf .cgrade/kit.tar.gz -C .cgrade/kit --strip-components=1
    # A new kit gets a new build.
    - build=build-$(sha256sum .cgrade/kit.tar.gz | cut -c 1-12)
    - make -C .cgrade/kit/cgrade tool BUILD="../../$build" CFLAGS=-O0 WERROR=
    - git archive --output .cgrade/you.tar HEAD
    # The kit has nothing to hide, so a weak sandbox will do.
    - >-
      ".cgrade/$build/bin/cgrade" grade --course .cgrade/kit --submissions .cgrade/you.tar
      --out reports --allow-unsafe --min-score "$MIN_SCORE"
  after_script:
    - cat reports/*/feedback/*.txt
  artifacts:
    when: always
    expire_in: 14 days
    paths: [reports/*/feedback]
    reports:
      junit: reports/*/junit.xml
