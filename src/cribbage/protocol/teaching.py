"""The lesson routes' answers, which the server and the device give alike."""

from functools import cache

from cribbage.coach.lessons.courses import courses
from cribbage.coach.lessons.staging import staged
from cribbage.protocol import lessons as sent
from cribbage.protocol.base import message_from
from cribbage.protocol.errors import RequestError


def listed() -> sent.Courses:
    return sent.Courses(courses=tuple(message_from(sent.Course, each) for each in courses()))


@cache
def lesson(lesson_id: str) -> sent.Lesson:
    for course in courses():
        for each, following in zip(course.lessons, [*course.lessons[1:], None], strict=True):
            if each.id == lesson_id:
                return sent.Lesson(
                    id=each.id,
                    title=each.title,
                    steps=tuple(message_from(sent.LessonStep, step) for step in staged(each)),
                    following=message_from(sent.LessonTitle, following) if following else None,
                    course=course.id,
                )
    raise RequestError("not_found", "There is no such lesson.")
