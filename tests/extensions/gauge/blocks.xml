<blocks>
  <block tag="gauge-describe" spec="describe %0 with %1" code="org.example.Gauge.describe(~, ~)" type="normal" returns="text">
    <fields><text order="0"/><int order="1"/></fields>
  </block>
  <block tag="gauge-watch" spec="watch the gauge" code="org.example.Gauge.watch();" type="action" returns="void"/>
  <block tag="gauge-level" spec="level" code="level" type="normal" returns="number" hidden="true"/>
  <block tag="event-gauge" spec="when the gauge %0" type="event" returns="void">
    <code>
      <event-def listener="addListener(org.example.Gauge.current.changed, ${eventRef});"
                 params="level:Float" condition="level #0 50" innerCode="#1"/>
    </code>
    <fields>
      <dropdown order="0">
        <choices><c text="is high" code="&gt;="/><c text="is low" code="&lt;"/></choices>
      </dropdown>
      <code-block order="1"/>
      <attached-block order="2" tag="gauge-level"/>
    </fields>
  </block>
</blocks>
