"""Quincy's lessons."""

from fastapi import APIRouter

from cribbage.protocol import teaching
from cribbage.protocol.lessons import Courses, Lesson
from cribbage.server.http.dependencies import TheServices

router = APIRouter()


@router.get("/lessons")
async def list_lessons(_: TheServices) -> Courses:
    return teaching.listed()


@router.get("/lessons/{lesson_id}")
async def get_lesson(lesson_id: str, _: TheServices) -> Lesson:
    return teaching.lesson(lesson_id)
