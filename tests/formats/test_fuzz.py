from collections import Counter

from tools import fuzz_records


def test_a_damaged_record_is_refused_or_opens_and_saves_and_opens_again(tmp_path):
    results = dict(fuzz_records.run(range(120), tmp_path))
    findings = {seed: text for seed, text in results.items() if text not in ("refused", "opened")}
    assert findings == {}
    counts = Counter(results.values())
    assert min(counts["refused"], counts["opened"]) > 20
