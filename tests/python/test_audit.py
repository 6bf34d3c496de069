import alphapo


class Timid(alphapo.Bot):
    fixed = True

    def act(self, view):
        return {"fold": 1.0} if view.to_call else {"call": 1.0}


def test_a_python_bot_is_audited_at_each_depth():
    result = alphapo.audit(Timid(), game="no-limit", at=[3, 250], situations=20, hands=20, response_hands=4)
    assert result.sound is False
    folds = {row["stack"]: row["rate"] for row in result["blunders"] if row["kind"] == "folds-unbeatable"}
    assert folds == {3: 1, 250: 1}
    assert result["local_response"]["stack"] == 250
