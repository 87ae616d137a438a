from datetime import timedelta

from django.utils import timezone

from charts.models import Chart
from leaderboard.models import Attempt
from summandum_site.prepared import Prepared
from tests.factories import make_chart, make_solve


def test_it_gives_the_instances_that_the_queryset_would(chart):
    def opened(pk, since):
        return Attempt.objects.filter(pk=pk, opened_at__gte=since)

    attempt, prepared = make_solve(chart), Prepared(opened)
    found = prepared.first(pk=attempt.pk, since=attempt.opened_at)
    expected = opened(attempt.pk, attempt.opened_at).get()
    for field in Attempt._meta.concrete_fields:
        assert getattr(found, field.attname) == getattr(expected, field.attname)
    assert (
        prepared.first(pk=attempt.pk, since=attempt.opened_at + timedelta(microseconds=1)) is None
    )


def test_it_brings_related_rows_in_the_same_query(chart, django_assert_num_queries):
    attempt = make_solve(chart)
    prepared = Prepared(lambda pk: Attempt.objects.select_related("chart").filter(pk=pk))
    with django_assert_num_queries(1):
        assert prepared.first(pk=attempt.pk).chart.solution == [*chart.solution]


def test_it_is_built_once_and_takes_each_calls_values(db):
    builds = []

    @Prepared
    def named(slug, now):
        builds.append(slug)
        return Chart.objects.published(now).filter(slug=slug).values_list("slug", "solution")

    for chart in make_chart(), make_chart(index=1):
        assert named.all(slug=chart.slug, now=timezone.now()) == [(chart.slug, [*chart.solution])]
    assert named.all(slug="' OR 1=1 --", now=timezone.now()) == []
    assert len(builds) == 1
