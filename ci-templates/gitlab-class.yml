# Marks a whole class, in shards. Put it in the course's PRIVATE project as .gitlab-ci.yml, and put
# collect-submissions at the top of that project. Start it with "New pipeline".
#
# Its logs, artifacts and caches hold hidden cases' results and every student's work and mark, so
# use no runner that also takes students' jobs without isolating them.
# The masked variable STUDENT_TOKEN must be able to read the repositories in students/<assignment>.txt.
variables:
  # SETTING: the git URL of cgrade's source, and a tag or branch there.
  CGRADE_GIT_URL: CHANGE-ME
  CGRADE_REF: main
  ASSIGNMENT:
    description: The rubric's name

workflow:
  rules:
    - if: $CI_PIPELINE_SOURCE == "web" || $CI_PIPELINE_SOURCE == "schedule"

stages: [prepare, mark, merge]

default:
  image: debian:12

.with-cgrade:
  before_script:
    - unset STUDENT_TOKEN
    - apt-get update && apt-get install -y --no-install-recommends ./inputs/*.deb
    # Where the runner's kernel has no Landlock, modes alone hide the answers.
    - chmod go= . /usr/share/cgrade

# Once, so that every shard gets the same grader and the same submissions.
prepare:
  stage: prepare
  script:
    - |
      [ "$CI_PROJECT_VISIBILITY" = private ] || { echo 'This project must be private.'; exit 2; }
      [ "$CGRADE_GIT_URL" != CHANGE-ME ] || { echo 'Set CGRADE_GIT_URL in .gitlab-ci.yml.'; exit 2; }
    - apt-get update && apt-get install -y --no-install-recommends ca-certificates git make
    - source=$(mktemp -d)
    - git clone --quiet --depth 1 --branch "$CGRADE_REF" -- "$CGRADE_GIT_URL" "$source"
    - make -C "$source" deb DIST="$PWD/inputs" WERROR=
    - bash collect-submissions "students/$ASSIGNMENT.txt" inputs/submissions
  artifacts:
    paths: [inputs]
    expire_in: 1 day

mark:
  stage: mark
  extends: .with-cgrade
  # SETTING: the number of shards.
  parallel: 4
  cache:
    key: records-$ASSIGNMENT-shard-$CI_NODE_INDEX
    paths: [reports/.records]
    when: always
  script:
    - >-
      cgrade grade --assignment "$ASSIGNMENT" --submissions inputs/submissions
      --shard "$CI_NODE_INDEX/$CI_NODE_TOTAL"
  # After a grader error too: the merge then withholds only the marks that it touched, and fails.
  allow_failure:
    exit_codes: 3
  artifacts:
    when: always
    paths: [reports/shard-*.tar.gz]
    expire_in: 1 day

merge:
  stage: merge
  extends: .with-cgrade
  script:
    - cgrade merge --assignment "$ASSIGNMENT" --submissions inputs/submissions
  artifacts:
    when: always
    paths: [reports/$ASSIGNMENT]
    reports:
      junit: reports/*/junit.xml
